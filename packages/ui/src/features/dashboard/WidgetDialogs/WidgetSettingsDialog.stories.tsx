import type { Meta, StoryObj } from '@storybook/react-vite';
import { newWidget } from '@farwatch/domain';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { STORY_ABILITY } from '../storyDashboard';
import { WidgetSettingsDialog } from './WidgetSettingsDialog';

const meta = {
  title: 'Dashboard/WidgetSettingsDialog',
  component: WidgetSettingsDialog,
  args: {
    widget: newWidget({ kind: 'cveStat', figures: ['kev'] }, []),
    ability: STORY_ABILITY,
    onSave: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof WidgetSettingsDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NeedsAFigure: Story = {
  async play({ args }) {
    const save = screen.getByRole('button', { name: 'Save' });
    await userEvent.click(screen.getByRole('checkbox', { name: 'Added to KEV' }));
    await userEvent.click(save);
    await expect(args.onSave).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('checkbox', { name: 'Critical' }));
    await userEvent.type(screen.getByLabelText('Vendors'), 'Acme{Enter}');
    await userEvent.click(save);
    await expect(args.onSave).toHaveBeenLastCalledWith({
      ...args.widget,
      settings: { ...args.widget.settings, figures: ['critical'], vendors: ['Acme'] },
    });
  },
};
