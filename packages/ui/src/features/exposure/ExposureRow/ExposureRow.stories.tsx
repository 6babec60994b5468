import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { colleagues, exposure } from '../storyExposure';
import { ExposureRow } from './ExposureRow';

const meta = {
  title: 'Exposure/ExposureRow',
  component: ExposureRow,
  args: {
    exposure,
    colleagues,
    onTriage: fn(() => Promise.reject(new Error('The server did not answer.'))),
  },
} satisfies Meta<typeof ExposureRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const New: Story = {};

export const KeepsARefusedNote: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Add a note' }));
    await userEvent.type(await screen.findByRole('textbox'), 'Friday');
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await expect(await screen.findByText('The server did not answer.')).toBeVisible();
    await expect(screen.getByRole('textbox')).toHaveValue('Friday');
  },
};
