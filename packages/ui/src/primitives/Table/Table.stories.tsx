import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_ENDING } from '../../storyStates';
import { Table } from './Table';

const meta = {
  title: 'Primitives/Table',
  component: Table,
  args: {
    label: 'Sightings by sector',
    children: (
      <>
        <thead>
          <tr>
            <th>Sector</th>
            <th data-numeric>Sightings</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>Energy</td>
            <td data-numeric>1,204</td>
          </tr>
          <tr>
            <td>Finance</td>
            <td data-numeric>87</td>
          </tr>
        </tbody>
      </>
    ),
  },
} satisfies Meta<typeof Table>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rows: Story = {};

export const ManyColumns: Story = {
  args: {
    children: (
      <tbody>
        <tr>
          {Array.from({ length: 40 }, (_, at) => (
            <td key={at}>Sector&nbsp;{at + 1}</td>
          ))}
        </tr>
      </tbody>
    ),
  },
};

export const LongText: Story = {
  args: {
    children: (
      <tbody>
        <tr>
          <td>Energy {LONG_ENDING}</td>
          <td data-numeric>1,204</td>
        </tr>
      </tbody>
    ),
  },
};
