import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { Header } from '../Header/Header';
import { ContentLayout } from '../layouts/ContentLayout';
import { MainNavigation } from '../MainNavigation/MainNavigation';
import { NotFoundPage } from '../messagePages/messagePages';
import { SampleBanner } from '../SampleBanner/SampleBanner';
import { AppShell } from './AppShell';

const meta = {
  title: 'Shell/AppShell',
  component: AppShell,
  args: {
    header: <Header vendorName="Farwatch" userMenu={null} />,
    navigation: (
      <MainNavigation
        entries={[{ id: 'research', href: '/documents', isExternal: false }]}
        activeId="research"
        isExpanded
        onExpandedChange={fn()}
      />
    ),
    banner: <SampleBanner />,
    children: (
      <ContentLayout>
        <NotFoundPage />
      </ContentLayout>
    ),
  },
  parameters: { isFullPage: true },
} satisfies Meta<typeof AppShell>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SkippingToContent: Story = {
  async play() {
    await userEvent.tab();
    await expect(screen.getByRole('link', { name: 'Skip to content' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(screen.getByRole('heading').closest('[data-page]')).toHaveFocus();
  },
};
