import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { PanelNote } from '../panelParts';
import { FindableList } from './FindableList';

const meta = {
  title: 'Lists/FindableList',
  component: FindableList<string>,
  args: {
    items: Array.from({ length: 120 }, (_, at) => `item${at}`),
    finder: (sought) => (item) => item.includes(sought),
    wording: { find: 'Find', removeFound: 'Remove these', notFound: 'Nothing found' },
    onRemoveFound: fn(),
    children: (items) => <PanelNote>{items.join(' ')}</PanelNote>,
  },
} satisfies Meta<typeof FindableList<string>>;
export default meta;

export const FindingFromALaterPage: StoryObj<typeof meta> = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Page 3' }));
    await userEvent.type(screen.getByRole('textbox'), '77');
    await expect(screen.getByText('item77')).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Remove these' }));
    await expect(args.onRemoveFound).toHaveBeenCalledWith(['item77']);
  },
};
