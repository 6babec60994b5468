import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { Button, VisuallyHidden } from '..';

const meta = {
  title: 'Primitives/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: 'the saved search' },
} satisfies Meta<typeof VisuallyHidden>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CompletingAName: Story = {
  render: (args) => (
    <Button>
      Delete <VisuallyHidden {...args} elementType="span" />
    </Button>
  ),
  play: () => expect(screen.getByRole('button')).toHaveAccessibleName('Delete the saved search'),
};
