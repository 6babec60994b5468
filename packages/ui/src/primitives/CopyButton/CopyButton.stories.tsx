import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent } from '@storybook/test';
import { longText } from '../../storyStates';
import { CopyButton } from './CopyButton';

const meta = {
  title: 'Primitives/CopyButton',
  component: CopyButton,
  args: { text: 'CVE-2099-10001', label: 'Copy the id', isLabelShown: true },
} satisfies Meta<typeof CopyButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Copying: Story = {
  async play() {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findByText('Copied')).toBeInTheDocument();
    await expect(write).toHaveBeenCalledWith('CVE-2099-10001');
    write.mockRestore();
  },
};

export const LongText: Story = longText(meta.args);
