import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { everyStatus, unknown } from '../storyLookUp';
import { LookUpResults } from './LookUpResults';

const meta = {
  title: 'IOCs/LookUpResults',
  component: LookUpResults,
  args: {
    iocs: everyStatus,
    view: { page: 1 },
    onViewChange: fn(),
    onDownload: fn(async () => {}),
    onWatch: fn(async () => ({ added: 1, alreadyWatched: 0, invalid: [] })),
    canViewEvents: true,
    contactHref: 'mailto:intel@vendor.example',
  },
} satisfies Meta<typeof LookUpResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Watching: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Watch the unknown ones' }));
    await expect(args.onWatch).toHaveBeenCalledWith([{ type: 'domain', value: 'nope.example' }]);
    await expect(await screen.findByText('1 indicator is now watched.')).toBeVisible();
  },
};

export const ManyUnknown: Story = {
  args: {
    iocs: Array.from({ length: 10_000 }, (_, at) => unknown(`host${at}.example`)),
    view: { page: 200 },
  },
  async play() {
    await expect(screen.getByText('No matched signatures found')).toBeVisible();
    await expect(screen.getByText('host9999[.]example')).toBeVisible();
  },
};

export const Empty: Story = { args: { iocs: [] } };

export const LongText: Story = longText({
  iocs: everyStatus.filter(({ status }) => status === 'MATCHED'),
});
