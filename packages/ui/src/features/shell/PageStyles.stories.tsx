import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageStyles } from './PageStyles';

const meta = { title: 'Shell/PageStyles', component: PageStyles } satisfies Meta<typeof PageStyles>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WholeWindow: Story = {
  render: () => (
    <>
      <PageStyles />
      <p>The page reaches the edges of the window.</p>
    </>
  ),
};
