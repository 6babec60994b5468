import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { FavouriteStar } from './FavouriteStar';

const meta = {
  title: 'Reports/FavouriteStar',
  component: FavouriteStar,
  args: { isFavourite: false, onChange: fn() },
} satisfies Meta<typeof FavouriteStar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnThePage: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Favourite', pressed: false }));
    await expect(args.onChange).toHaveBeenCalledWith(true);
  },
};

export const OnARow: Story = {
  args: { isFavourite: true, title: 'Signed loaders' },
  async play({ args }) {
    await userEvent.click(
      screen.getByRole('button', { name: 'Favourite: Signed loaders', pressed: true }),
    );
    await expect(args.onChange).toHaveBeenCalledWith(false);
  },
};
