import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { LONG_ENDING, longText } from '../../storyStates';
import { TextArea, TextField } from './TextField';

const meta = {
  title: 'Primitives/TextField',
  component: TextField,
  subcomponents: { TextArea },
  args: { label: 'Search name', onChange: fn() },
} satisfies Meta<typeof TextField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Typing: Story = {
  args: { description: 'At most 100 characters.' },
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Search name'), 'Banks');
    await expect(args.onChange).toHaveBeenLastCalledWith('Banks');
  },
};

export const Invalid: Story = {
  args: { errorMessage: 'Search Name required.' },
  async play() {
    await expect(screen.getByRole('textbox')).toBeInvalid();
    await expect(screen.getByRole('textbox')).toHaveAccessibleDescription('Search Name required.');
  },
};

export const SeveralLines: Story = {
  render: () => <TextArea label="Indicators" placeholder="One on each line" />,
};

export const LongText: Story = longText(meta.args);

export const LongInSeveralLines: Story = {
  ...longText(meta.args),
  render: ({ label }) => <TextArea label={label} value={LONG_ENDING} />,
};
