import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { LONG_WORD, stretched } from '../../storyStates';
import { Button } from '../Button/Button';
import { Tooltip } from './Tooltip';

const meta = {
  title: 'Primitives/Tooltip',
  component: Tooltip,
  args: { text: 'Known Exploited Vulnerabilities', children: <Button>KEV</Button> },
} satisfies Meta<typeof Tooltip>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnFocus: Story = {
  async play({ args }) {
    await userEvent.tab();
    await waitFor(() => expect(screen.getByRole('button')).toHaveAccessibleDescription(args.text));
  },
};

export const LongText: Story = {
  args: stretched(meta.args),
  async play() {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(LONG_WORD);
  },
};
