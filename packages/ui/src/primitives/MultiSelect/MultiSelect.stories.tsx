import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { useState } from 'react';
import { longText, manyItems } from '../../storyStates';
import { MultiSelect } from './MultiSelect';

const meta = {
  title: 'Primitives/MultiSelect',
  component: MultiSelect,
  args: {
    label: 'Sectors',
    options: ['Energy', 'Finance', 'Water'].map((label) => ({ id: label.toLowerCase(), label })),
    value: ['energy'],
    onChange: () => {},
  },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return <MultiSelect {...args} value={value} onChange={setValue} />;
  },
} satisfies Meta<typeof MultiSelect>;
export default meta;
type Story = StoryObj<typeof meta>;

const chosen = (): (string | null)[] =>
  screen.queryAllByRole('button', { name: /^Remove/ }).map((chip) => chip.textContent);

export const FromTheList: Story = {
  async play() {
    const input = screen.getByRole('combobox');
    await userEvent.type(input, 'wat');
    await userEvent.click(await screen.findByRole('option', { name: 'Water' }));
    await userEvent.type(input, 'mining{Enter}');
    await userEvent.tab();
    await userEvent.click(await screen.findByRole('button', { name: 'Remove Energy' }));
    await expect(chosen()).toEqual(['Water']);
  },
};

export const WithOwnEntries: Story = {
  args: { allowsOwnEntries: true },
  async play() {
    await userEvent.type(screen.getByRole('combobox'), 'FINANCE{Enter}Mining{Enter}Retail');
    await userEvent.tab();
    await screen.findByRole('button', { name: 'Remove Retail' });
    await expect(chosen()).toEqual(['Energy', 'Finance', 'Mining', 'Retail']);
  },
};

export const LeftWithoutChoosing: Story = {
  async play() {
    await userEvent.type(screen.getByRole('combobox'), '{ArrowDown}');
    await screen.findByRole('listbox');
    await userEvent.tab();
    await waitFor(() => expect(screen.queryByRole('listbox')).toBeNull());
    await expect(chosen()).toEqual(['Energy']);
  },
};

export const EmptyAndInvalid: Story = { args: { value: [], errorMessage: 'Choose a sector.' } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'options');
