import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../Button/Button';
import { Card, Panel } from './Panel';

const meta = {
  title: 'Primitives/Panel',
  component: Panel,
  args: { title: 'Related reports', children: 'Nothing else mentions this yet.' },
} satisfies Meta<typeof Panel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithActions: Story = { args: { actions: <Button size="small">Download</Button> } };

export const Untitled: Story = { render: ({ children }) => <Card>{children}</Card> };
