import type { Meta, StoryObj } from '@storybook/react-vite';
import { storyCaution } from '../storyPublication';
import { IndicatorCautions } from './IndicatorCautions';

const meta = {
  title: 'Publishing/IndicatorCautions',
  component: IndicatorCautions,
  args: {
    cautions: [
      storyCaution,
      {
        type: 'domain',
        value: 'cdn.example',
        reason: 'warninglist',
        warninglists: ['Content networks'],
      },
    ],
    onRemove: () => {},
  },
} satisfies Meta<typeof IndicatorCautions>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
