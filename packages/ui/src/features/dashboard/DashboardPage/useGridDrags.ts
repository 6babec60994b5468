import { DASHBOARD_COLUMNS, fittedSize, type Widget, type WidgetSize } from '@farwatch/domain';
import { useState, type RefObject } from 'react';
import { GAP_PX, ROW_PX } from '../widgetParts';
import type { Drag } from './DragHandle';
import type { LayoutEdits } from './useLayoutEdits';

export interface GridDrags {
  /** What a drag under way would do if it were dropped now. */
  readonly preview: { id: string; size?: WidgetSize; place?: number } | null;
  startMove(widget: Widget, pointer: { x: number; y: number }): Drag;
  startResize(widget: Widget): Drag;
}

/** Nothing is reordered until the drop, so that widgets do not jump about under the pointer. */
export function useGridDrags(grid: RefObject<HTMLElement | null>, edits: LayoutEdits): GridDrags {
  const [preview, setPreview] = useState<GridDrags['preview']>(null);
  return {
    preview,
    startMove(widget, start) {
      const cells = Array.from(grid.current?.children ?? []) as HTMLElement[];
      const own = cells.find((cell) => cell.dataset.widget === widget.id);
      const gridTop = (): number => grid.current?.getBoundingClientRect().top ?? 0;
      const firstTop = gridTop();
      let place = -1;
      setPreview({ id: widget.id });
      return {
        move({ x, y }) {
          const scrolled = firstTop - gridTop();
          own?.style.setProperty('translate', `${x - start.x}px ${y - start.y + scrolled}px`);
          const under = document.elementsFromPoint(x, y);
          const over = cells.findIndex((cell) => cell !== own && under.includes(cell));
          if (over === place) return;
          place = over;
          cells[over]?.scrollIntoView({ block: 'nearest' });
          setPreview({ id: widget.id, place });
        },
        end(isDropped) {
          own?.style.removeProperty('translate');
          setPreview(null);
          if (isDropped && place >= 0) edits.move(widget, place);
        },
      };
    },
    startResize(widget) {
      const columnPx = ((grid.current?.clientWidth ?? 0) + GAP_PX) / DASHBOARD_COLUMNS;
      let size: WidgetSize = widget;
      return {
        move(_, { inline, block }) {
          const next = fittedSize({
            width: widget.width + inline / columnPx,
            height: widget.height + block / ROW_PX,
          });
          if (next.width === size.width && next.height === size.height) return;
          size = next;
          setPreview({ id: widget.id, size });
        },
        end(isDropped) {
          setPreview(null);
          if (isDropped && size !== widget) edits.resize(widget, size);
        },
      };
    },
  };
}
