import type { Meta, StoryObj } from '@storybook/react-vite';
import { BLANK_REPORT } from '@farwatch/domain';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { longText, manyItems, ready } from '../../../storyStates';
import { BANK, storyCaution, storyForm, storyOptions, storyReach } from '../storyPublication';
import { ReportEditor } from './ReportEditor';

const meta = {
  title: 'Publishing/ReportEditor',
  component: ReportEditor,
  args: {
    state: null,
    isImported: false,
    form: storyForm,
    onChange: fn(),
    options: storyOptions,
    file: {
      file: { name: 'gateways.pdf', size: 482_000 },
      reading: null,
      failure: null,
      proposal: null,
      onSelect: fn(),
      onRemove: fn(),
      onUndo: fn(),
    },
    markedTlp: null,
    iocCount: 2,
    cautions: [storyCaution],
    duplicates: [],
    reach: ready(storyReach),
    preview: null,
    onSave: fn(async () => 'The server is temporarily unavailable.'),
  },
} satisfies Meta<typeof ReportEditor>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Refused: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Publish' }));
    const dialog = within(await screen.findByRole('dialog'));
    await expect(dialog.getByText('12 people will be mailed.')).toBeInTheDocument();
    await userEvent.click(dialog.getByRole('button', { name: 'Publish' }));
    await expect(args.onSave).toHaveBeenCalledWith({ publish: true, notify: true });
    await expect(await screen.findByRole('alert')).toHaveTextContent('temporarily unavailable');
  },
};

export const EmptyAndIncomplete: Story = {
  args: { form: BLANK_REPORT, iocCount: 0, cautions: [] },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Save draft' }));
    await expect(screen.getByLabelText('Title')).toHaveFocus();
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const ForACustomer: Story = {
  args: {
    state: 'draft',
    form: { ...storyForm, subscriptionIds: [], organisationIds: [BANK.id] },
    options: {
      ...storyOptions,
      scope: { subscriptions: [], organisations: [BANK], isFixed: true },
    },
    markedTlp: 'RED',
  },
};

export const ImportedAndLarge: Story = {
  args: {
    state: 'published',
    isImported: true,
    form: { ...storyForm, markdown: null, iocs: null },
    iocCount: 48_000,
    cautions: [],
  },
};

export const ReachLoading: Story = { args: { reach: { status: 'loading' } } };

export const ReachFailed: Story = { args: { reach: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'sectors', 'actors', 'organisations');
