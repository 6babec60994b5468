import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { initialListState } from '@farwatch/domain';
import { numberedNames, storySearches } from '../storySearches';
import { SaveSearchButton } from './SaveSearchButton';

const search = {
  term: 'loader',
  filters: [{ key: 'sector', value: 'Energy' }],
  dates: 'LAST_30_DAYS',
} as const;

const meta = {
  title: 'Saved searches/SaveSearchButton',
  component: SaveSearchButton,
  args: {
    state: { ...initialListState('reports'), ...search },
    searches: storySearches('reports', 'Loaders'),
    onSave: fn(async (): Promise<string | null> => null),
  },
} satisfies Meta<typeof SaveSearchButton>;
export default meta;
type Story = StoryObj<typeof meta>;

const field = (name: string) => screen.getByRole('textbox', { name });
const open = () => userEvent.click(screen.getByRole('button', { name: 'Save search' }));

export const NothingToSave: Story = {
  args: { state: initialListState('reports') },
  async play() {
    await expect(screen.getByRole('button')).toBeDisabled();
  },
};

export const Saving: Story = {
  async play({ args }) {
    await open();
    await userEvent.type(field('Search Name'), 'Grid');
    await userEvent.click(screen.getByRole('switch'));
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    const draft = { ...search, kind: 'reports', name: 'Grid', notifyOnIngest: true };
    await expect(args.onSave).toHaveBeenCalledWith(draft);
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const Invalid: Story = {
  async play({ args }) {
    await open();
    await userEvent.type(field('Search Name'), 'loaders');
    await userEvent.type(field('Search Term'), ' AND (wiper');
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await expect(field('Search Name')).toHaveAccessibleDescription(/name already exists/);
    await expect(field('Search Term')).toHaveAccessibleDescription(/could not be parsed/);
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const AtTheLimit: Story = {
  args: {
    state: { ...initialListState('cves'), term: 'kev:true' },
    searches: storySearches('cves', ...numberedNames(15)),
  },
  async play() {
    await open();
    await expect(screen.getByRole('alert')).toHaveTextContent(
      'Only 15 saved searches are allowed.',
    );
  },
};

export const Refused: Story = {
  args: {
    onSave: fn(
      async (): Promise<string | null> =>
        'The server is temporarily unavailable. Please try again later.',
    ),
  },
  async play() {
    await open();
    await userEvent.type(field('Search Name'), 'Grid');
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await expect(await screen.findByRole('alert')).toHaveTextContent('temporarily unavailable');
    await expect(field('Search Name')).toHaveValue('Grid');
  },
};
