import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { ContentsMenu, TableOfContents } from './TableOfContents';

const entries = [
  { id: 'seen', title: 'What we see' },
  { id: 'certificates', title: 'Certificates', isNested: true },
];

const meta = {
  title: 'Reports/TableOfContents',
  component: TableOfContents,
  args: { entries },
} satisfies Meta<typeof TableOfContents>;
export default meta;
type Story = StoryObj<typeof meta>;

export const BesideTheText: Story = {
  async play() {
    await expect(screen.getByRole('link', { name: 'Certificates' })).toHaveAttribute(
      'href',
      '#certificates',
    );
  },
};

export const AsAMenu: Story = {
  render: (args) => <ContentsMenu {...args} />,
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Contents' }));
    await expect(await screen.findAllByRole('menuitem')).toHaveLength(2);
    await userEvent.keyboard('{Escape}');
  },
};
