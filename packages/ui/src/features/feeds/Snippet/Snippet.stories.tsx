import type { Meta, StoryObj } from '@storybook/react-vite';
import { Snippet } from './Snippet';

const meta = {
  title: 'Feeds/Snippet',
  component: Snippet,
  args: { text: 'https://portal.example/api/feeds/misp', copyLabel: 'Copy the URL' },
} satisfies Meta<typeof Snippet>;
export default meta;

export const Address: StoryObj<typeof meta> = {};
