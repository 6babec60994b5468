import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { SEARCH_SCOPES } from '@farwatch/domain';
import { useState } from 'react';
import { GlobalSearchBar } from './GlobalSearchBar';

const box = () => screen.getByRole('combobox', { name: 'Search term' });

const meta = {
  title: 'Search/GlobalSearchBar',
  component: GlobalSearchBar,
  args: {
    search: { scope: 'all', term: '' },
    scopes: SEARCH_SCOPES,
    onTermChange: fn(),
    onScopeChange: fn(),
    onSubmit: fn(),
    onClear: fn(),
    onValuePrefixChange: fn(),
  },
  render: function Typed(args) {
    const [search, setSearch] = useState(args.search ?? { scope: 'all' as const, term: '' });
    return (
      <GlobalSearchBar
        {...args}
        search={search}
        onTermChange={(term) => setSearch({ ...search, term })}
        onScopeChange={(scope) => setSearch({ ...search, scope })}
      />
    );
  },
} satisfies Meta<typeof GlobalSearchBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const CompletingByKeyboard: Story = {
  args: { values: [{ value: 'Oil and gas', label: 'Oil and gas', count: 31 }] },
  async play({ args }) {
    await userEvent.type(box(), 'loader sec{ArrowDown}{Enter}oi');
    await expect(args.onValuePrefixChange).toHaveBeenLastCalledWith({
      field: 'sector',
      prefix: 'oi',
    });
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(box()).toHaveValue('loader sector:"Oil and gas" ');
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await userEvent.keyboard('AND re');
    await expect(screen.getByRole('option', { name: /^region:/ })).toBeVisible();
  },
};

export const RecentSearches: Story = {
  args: { recent: [{ scope: 'cves', term: 'kev:true' }] },
  async play({ args }) {
    await userEvent.click(box());
    await userEvent.click(screen.getByRole('option', { name: 'kev:true CVE' }));
    await expect(args.onSubmit).toHaveBeenCalledWith({ scope: 'cves', term: 'kev:true' });
    await expect(screen.queryByRole('listbox')).toBeNull();
  },
};

export const Refused: Story = {
  args: {
    search: { scope: 'all', term: 'a AND' },
    problem: { code: 'missingOperand', span: { start: 2, end: 5 } },
  },
  async play() {
    await expect(box()).toBeInvalid();
    await expect(box()).toHaveAccessibleDescription(/could not be parsed/);
  },
};

export const LongIndicatorList: Story = {
  args: {
    search: {
      scope: 'all',
      term: Array.from({ length: 46 }, (_, index) => `192.0.2.${index}`).join(' '),
    },
  },
  async play() {
    await userEvent.click(box());
    await expect(screen.getByText('Only first 45 IOCs are included.')).toBeVisible();
  },
};

export const Failed: Story = { args: { search: { scope: 'all', term: 'heron' }, hasFailed: true } };

export const ManyItems: Story = {
  args: {
    recent: Array.from({ length: 25 }, (_, at) => ({ scope: 'cves', term: `loader ${at}` })),
  },
  async play() {
    await userEvent.click(box());
    await expect(await screen.findByRole('option', { name: /^loader 1 / })).toBeVisible();
  },
};
