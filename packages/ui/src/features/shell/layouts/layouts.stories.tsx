import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { Card } from '../../../primitives';
import { ResearchTabBar } from '../../tabs';
import { CentredLayout } from './CentredLayout';
import { ContentLayout } from './ContentLayout';
import { TabbedLayout } from './TabbedLayout';

const meta = {
  title: 'Shell/Layouts',
  component: CentredLayout,
  subcomponents: { ContentLayout, TabbedLayout },
  args: { children: <Card>The page</Card>, onClose: fn() },
  parameters: { isFullPage: true },
} satisfies Meta<typeof CentredLayout>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Centred: Story = {
  async play({ args }) {
    await expect(screen.getByText(/user agent is stored/)).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Close' }));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const Tabbed: Story = {
  render: ({ children }) => (
    <TabbedLayout
      panelLabel="Reports"
      tabBar={
        <ResearchTabBar
          set="research"
          listTabs={[{ id: '/documents', type: 'reports' }]}
          openedTabs={[]}
          activeId="/documents"
          onSelect={fn()}
          onClose={fn()}
          onCloseAll={fn()}
        />
      }
    >
      {children}
    </TabbedLayout>
  ),
};

export const ContentOnly: Story = {
  render: ({ children }) => <ContentLayout>{children}</ContentLayout>,
};

export const LongText: Story = longText({ vendorName: 'Farwatch' });
