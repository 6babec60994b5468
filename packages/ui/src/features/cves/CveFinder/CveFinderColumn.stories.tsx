import { initialListState } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { CveFinderColumn } from './CveFinder';

const meta = {
  title: 'CVEs/CveFinderColumn',
  component: CveFinderColumn,
  args: {
    list: { state: initialListState('cves'), onChange: fn() },
    filterKey: 'vendor',
    sought: '',
    onSoughtChange: fn(),
    values: { status: 'ready', data: [{ value: 'acme', label: 'Acme', count: 12 }] },
  },
} satisfies Meta<typeof CveFinderColumn>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = { args: { values: { status: 'loading' } } };
export const Failed: Story = { args: { values: { status: 'error', retry: fn() } } };
export const Refused: Story = refused({ values: refusal });
export const Empty: Story = noItems(meta.args, 'values');
export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'values');
