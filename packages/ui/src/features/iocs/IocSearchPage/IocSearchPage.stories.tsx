import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';

import { IocSearchPage } from './IocSearchPage';

const meta = {
  title: 'IOCs/IocSearchPage',
  component: IocSearchPage,
  parameters: { isFullPage: true },
  args: { paste: null, onPasteChange: fn(), onExample: fn() },
} satisfies Meta<typeof IocSearchPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotYetSearched: Story = {};
