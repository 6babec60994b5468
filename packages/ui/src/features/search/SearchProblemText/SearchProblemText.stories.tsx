import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';

import { SearchProblemText } from './SearchProblemText';

const meta = {
  title: 'Search/SearchProblemText',
  component: SearchProblemText,
  args: { term: 'loader (v2', problem: { code: 'unclosedBracket', span: { start: 7, end: 8 } } },
} satisfies Meta<typeof SearchProblemText>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unparsed: Story = {
  async play() {
    await expect(
      screen.getByText('Your search term was invalid and could not be parsed.'),
    ).toBeVisible();
    await expect(screen.getByText('(').tagName).toBe('MARK');
  },
};

export const UnknownField: Story = {
  args: {
    term: 'colour:red',
    problem: {
      code: 'unknownField',
      span: { start: 0, end: 10 },
      field: 'colour',
      validFields: ['title', 'actor'],
    },
  },
  async play() {
    await expect(screen.getByText('Valid fields: title, actor.')).toBeVisible();
  },
};

export const BadDate: Story = {
  args: {
    term: 'date:soon',
    problem: { code: 'badDate', span: { start: 0, end: 9 }, field: 'date' },
  },
};

export const TooShort: Story = { args: { term: 'a', problem: { code: 'tooShort' } } };
