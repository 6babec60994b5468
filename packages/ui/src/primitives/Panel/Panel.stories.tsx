import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../Button/Button';
import { Card, Panel } from './Panel';

const meta = {
  title: 'Primitives/Panel',
  component: Panel,
  subcomponents: { Card },
  args: { title: 'Related reports', children: 'Nothing else mentions this yet.' },
} satisfies Meta<typeof Panel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithActions: Story = { args: { actions: <Button size="small">Download</Button> } };

export const Untitled: Story = { render: ({ children }) => <Card>{children}</Card> };

export const LongText: Story = {
  args: {
    title: 'Reports that name this actor or one of its aliases, '.repeat(4),
    children:
      'The loader arrives in a forged invoice, and waits a week before it calls home. '.repeat(5),
  },
};
