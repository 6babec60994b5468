import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { abilityFor, menuFor, rulesFor } from '@farwatch/domain';
import { MainNavigation } from './MainNavigation';

const ability = abilityFor('GLBADM', rulesFor('GLBADM'), {
  dossiers: true,
  sightings: true,
  cves: true,
  feed: true,
});

const meta = {
  title: 'Shell/MainNavigation',
  component: MainNavigation,
  args: {
    entries: menuFor('GLBADM', ability, 'https://misp.example'),
    activeId: 'research',
    variant: 'side',
    isExpanded: true,
    onExpandedChange: fn(),
    onNavigate: fn(),
  },
} satisfies Meta<typeof MainNavigation>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Expanded: Story = {
  async play({ args }) {
    await expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Research');
    await expect(screen.getByRole('link', { name: /Signatures/ })).toHaveAttribute(
      'target',
      '_blank',
    );
    await userEvent.click(screen.getByRole('link', { name: 'My Reports' }));
    await expect(args.onNavigate).toHaveBeenCalledWith('myReports');
    await userEvent.click(screen.getByRole('button', { name: 'Collapse menu' }));
    await expect(args.onExpandedChange).toHaveBeenCalledWith(false);
  },
};

export const Collapsed: Story = { args: { isExpanded: false } };

export const BarWithoutHelp: Story = {
  args: { variant: 'bar' },
  async play() {
    await expect(screen.getAllByRole('link')).toHaveLength(6);
    await expect(screen.queryByRole('link', { name: 'Help' })).toBeNull();
  },
};
