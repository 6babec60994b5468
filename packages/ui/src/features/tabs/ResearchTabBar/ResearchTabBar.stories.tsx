import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from '@storybook/test';
import { paths, type DetailTab } from '@farwatch/domain';
import { LONG_ENDING, noItems, stretched } from '../../../storyStates';
import { ResearchTabBar } from './ResearchTabBar';

const LONG_TITLE = 'Paper Heron moves to signed loaders';

function report(
  id: number,
  title: string | null,
  status: DetailTab['status'] = 'ready',
): DetailTab {
  return { id: `/document/${id}`, type: 'document', set: 'research', title, status };
}

const meta = {
  title: 'Shell/ResearchTabBar',
  component: ResearchTabBar,
  args: {
    set: 'research',
    listTabs: (['reports', 'actors', 'sightings', 'iocs', 'aiSearch', 'cves'] as const).map(
      (type) => ({ id: paths[type], type }),
    ),
    openedTabs: [report(1, LONG_TITLE), report(2, null, 'error')],
    activeId: '/document/1',
    onSelect: fn(),
    onClose: fn(),
    onCloseAll: fn(),
  },
  parameters: { isFullPage: true },
} satisfies Meta<typeof ResearchTabBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByMouse: Story = {
  async play({ args }) {
    const tab = screen.getByRole('tab', { description: LONG_TITLE, selected: true });
    await expect(tab).toHaveTextContent('Paper Heron moves to…');
    await userEvent.click(within(tab).getByTitle('Close this tab'));
    await expect(args.onClose).toHaveBeenCalledWith('/document/1');
    await expect(args.onSelect).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('tab', { name: 'Actors' }));
    await expect(args.onSelect).toHaveBeenCalledWith('/actors');
  },
};

export const ByKeyboard: Story = {
  async play({ args }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}{Delete}');
    await expect(args.onClose).toHaveBeenCalledWith('/document/2');
    await userEvent.keyboard('{Home}{Delete}{Enter}');
    await expect(args.onClose).toHaveBeenCalledOnce();
    await expect(args.onSelect).toHaveBeenCalledWith('/documents');
  },
};

export const Commands: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Tab commands' }));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Close all opened tabs' }));
    await expect(args.onCloseAll).toHaveBeenCalledOnce();
  },
};

export const Narrowed: Story = {
  args: {
    listTabs: [],
    openedTabs: [
      report(2, LONG_TITLE),
      report(3, LONG_TITLE),
      report(4, 'Heron'),
      report(1, 'Wren'),
    ],
  },
  async play() {
    const list = screen.getByRole('tablist');
    list.style.maxInlineSize = '520px';
    const short = screen.getByText('Heron');
    await expect(short.scrollWidth).toBe(short.clientWidth);

    list.style.maxInlineSize = '240px';
    window.dispatchEvent(new Event('resize'));
    const end = (element: Element): number => element.getBoundingClientRect().right;
    const selected = screen.getByRole('tab', { selected: true });
    await waitFor(() => expect(end(selected) - end(list)).toBeLessThan(1));
  },
};

function withTabCount(count: number, fontSize: string): Story {
  return {
    args: {
      openedTabs: Array.from({ length: count - 6 }, (_, index) => report(index, `Report ${index}`)),
    },
    async play() {
      await expect(getComputedStyle(screen.getByRole('tablist')).fontSize).toBe(fontSize);
    },
  };
}

export const ThirteenTabs = withTabCount(13, '13px');

export const SmallerWhenMany = withTabCount(14, '12px');

export const LongText: Story = {
  args: stretched(meta.args),
  async play() {
    await expect(screen.getByRole('tab', { selected: true })).toHaveAccessibleDescription(
      `${LONG_TITLE} ${LONG_ENDING}`,
    );
  },
};
export const Empty: Story = noItems(meta.args, 'openedTabs');
