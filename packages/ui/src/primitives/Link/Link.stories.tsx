import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { longText } from '../../storyStates';
import { Link } from './Link';

const meta = {
  title: 'Primitives/Link',
  component: Link,
  args: { href: '/documents', children: 'All reports' },
} satisfies Meta<typeof Link>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Standalone: Story = {
  async play() {
    await expect(screen.getByText('All reports').closest('a')).toHaveAttribute(
      'href',
      '/documents',
    );
  },
};

export const External: Story = {
  args: { href: 'https://vendor.example/advisory', isExternal: true, variant: 'inline' },
  async play() {
    await expect(screen.getByRole('link')).toHaveAttribute('rel', 'noopener noreferrer');
  },
};

export const LongText: Story = longText(meta.args);
