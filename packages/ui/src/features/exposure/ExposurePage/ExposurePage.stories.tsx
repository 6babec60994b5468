import type { Meta, StoryObj } from '@storybook/react-vite';
import { EXPOSURE_VIEWS, readExposureFilters } from '@farwatch/domain';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { colleagues, exposure, products } from '../storyExposure';
import { ExposurePage } from './ExposurePage';

const meta = {
  title: 'Exposure/ExposurePage',
  component: ExposurePage,
  args: {
    queue: {
      status: 'ready',
      data: {
        totalCount: 1,
        counts: EXPOSURE_VIEWS.map((view) => ({
          view,
          count: view === 'POSSIBLY_AFFECTED' ? 0 : 1,
        })),
        lastVisitAt: '2026-06-13T08:00:00Z',
        rows: [exposure],
        colleagues,
      },
    },
    products,
    filters: readExposureFilters(() => null),
    exportUrl: '#export',
    onFiltersChange: fn(),
    onTriage: fn(),
  },
} satisfies Meta<typeof ExposurePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Queue: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: '1 Known exploited' }));
    await expect(args.onFiltersChange).toHaveBeenCalledWith({ ...args.filters, view: 'KEV' });
  },
};

export const WithoutProducts: Story = { args: { products: [] } };

export const Failed: Story = { args: { queue: { status: 'error' } } };

export const Loading: Story = { args: { queue: { status: 'loading' } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'rows');
export const Empty: Story = noItems(meta.args, 'rows');
export const Refused: Story = refused({ queue: refusal });
