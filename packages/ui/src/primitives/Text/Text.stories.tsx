import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heading, Text } from './Text';

const meta = {
  title: 'Primitives/Text',
  component: Text,
  subcomponents: { Heading },
  args: { children: 'The loader arrives in a forged invoice.' },
} satisfies Meta<typeof Text>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Scale: Story = {
  render: (args) => (
    <>
      <Heading level={1}>Page title</Heading>
      <Heading level={2}>Section</Heading>
      <Heading level={3}>Panel</Heading>
      <Text {...args} as="p" size="prose" />
      <Text {...args} as="p" />
      <Text {...args} as="p" size="table" />
      <Text {...args} as="p" size="meta" tone="muted" />
    </>
  ),
};
