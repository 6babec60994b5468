import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../storyStates';
import { ChipRow } from '../Chip/Chip';
import { Button, ButtonLink } from './Button';

const meta = {
  title: 'Primitives/Button',
  component: Button,
  subcomponents: { ButtonLink },
  args: { children: 'Save search', onPress: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Secondary: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button'));
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};

export const Variants: Story = {
  render: (args) => (
    <ChipRow>
      <Button {...args} variant="primary" />
      <Button {...args} variant="quiet" />
      <Button {...args} variant="danger">
        Delete
      </Button>
      <Button {...args} size="small" />
      <Button {...args} isDisabled />
      <ButtonLink href="/documents">Reports</ButtonLink>
    </ChipRow>
  ),
};

export const Pending: Story = {
  args: { isPending: true, variant: 'primary' },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button'));
    await expect(args.onPress).not.toHaveBeenCalled();
  },
};

export const LongText: Story = longText(meta.args);

export const LongLink: Story = {
  ...longText(meta.args),
  render: ({ children }) => <ButtonLink href="/documents">{children}</ButtonLink>,
};
