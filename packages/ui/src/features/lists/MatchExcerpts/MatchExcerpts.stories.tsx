import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from '@storybook/test';
import { report } from '../storyRows';
import { MatchExcerpts } from './MatchExcerpts';

const meta = {
  title: 'Lists/MatchExcerpts',
  component: MatchExcerpts,
  args: { highlights: report.highlights, shown: [report.title] },
} satisfies Meta<typeof MatchExcerpts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnlyWhatIsNotShown: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(
      /^Text …the operators of Heron came back within a week…$/,
    );
  },
};
