import { mayShowWidget, pairedWidgets } from '@farwatch/domain';
import type { Ability, Loadable, Widget, WidgetData, WidgetSettings } from '@farwatch/domain';
import {
  ArrowDown,
  ArrowUp,
  Ellipsis,
  GripVertical,
  MoveDiagonal2,
  Settings2,
  Trash2,
} from 'lucide-react';
import { useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { dashboardStrings, useStrings } from '../../../i18n';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../primitives';
import { useDistinctTitles } from '../useWidgetTitle';
import { WidgetCard } from '../WidgetCard/WidgetCard';
import { Cell, Corner, Grid, Grip, Measured } from './DashboardPage.styles';
import { useGridDrags } from './useGridDrags';
import type { LayoutEdits } from './useLayoutEdits';

export interface WidgetLoaderProps {
  settings: WidgetSettings;
  children: (data: Loadable<WidgetData>) => ReactElement;
}

export interface WidgetSupply {
  widgets: readonly Widget[];
  ability: Ability;
  /** The host's way of fetching one widget's data. */
  WidgetLoader: ComponentType<WidgetLoaderProps>;
  /** Offers Sources while nothing has been imported. @default false */
  maySetUpSources?: boolean;
}

interface WidgetGridProps extends WidgetSupply {
  edits: LayoutEdits;
  /** The id of the text that explains the handles, while they are shown. */
  hintId: string | null;
  onOpenSettings: (widget: Widget) => void;
}

interface WidgetMenuProps extends WidgetGridProps {
  widget: Widget;
  title: string;
  place: number;
}

function WidgetMenu(props: WidgetMenuProps): ReactElement {
  const { widget, title, place, widgets, edits } = props;
  const t = useStrings(dashboardStrings);
  const trigger = (
    <IconButton size="small" label={t('widget.menu', { title })}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem onAction={() => props.onOpenSettings(widget)}>
        <Settings2 />
        {t('widget.settings')}
      </MenuItem>
      <MenuItem isDisabled={place === 0} onAction={() => edits.move(widget, place - 1)}>
        <ArrowUp />
        {t('widget.earlier')}
      </MenuItem>
      <MenuItem
        isDisabled={place === widgets.length - 1}
        onAction={() => edits.move(widget, place + 1)}
      >
        <ArrowDown />
        {t('widget.later')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem onAction={() => edits.remove(widget)}>
        <Trash2 />
        {t('widget.remove')}
      </MenuItem>
    </Menu>
  );
}

export function WidgetGrid(props: WidgetGridProps): ReactElement {
  const { widgets, ability, WidgetLoader, edits, hintId, maySetUpSources } = props;
  const t = useStrings(dashboardStrings);
  const titles = useDistinctTitles(widgets);
  const grid = useRef<HTMLDivElement>(null);
  const drags = useGridDrags(grid, edits);
  const { preview } = drags;
  const paired = pairedWidgets(widgets);

  const placedAt = widgets.findIndex(({ id }) => id === edits.placed?.id);
  useEffect(() => {
    const cell = grid.current?.children[placedAt] as HTMLElement | undefined;
    cell?.scrollIntoView({ block: 'nearest' });
    // Undo is gone once pressed, and would take the focus with it.
    if (document.activeElement === document.body) cell?.focus();
  }, [edits.placed, placedAt]);

  const cellOf = (widget: Widget, place: number): ReactElement => {
    const { id, settings } = widget;
    const title = titles[place] ?? '';
    const sized = { ...widget, title, ...(preview?.id === id && preview.size) };
    const grip = hintId && (
      <Grip
        label={t('widget.move', { title })}
        aria-describedby={hintId}
        onDragStart={(pointer) => drags.startMove(widget, pointer)}
        onStep={({ inline, block }) => edits.move(widget, place + inline + block)}
      >
        <GripVertical />
      </Grip>
    );
    const card = (data: Loadable<WidgetData> | null): ReactElement => (
      <WidgetCard
        {...{ data, grip, maySetUpSources }}
        widget={sized}
        menu={<WidgetMenu {...props} {...{ widget, title, place }} />}
        onDatesChange={(dates) => edits.replace({ ...widget, settings: { ...settings, dates } })}
      />
    );
    return (
      <Cell
        key={id}
        tabIndex={-1}
        data-widget={id}
        data-paired={paired.has(id)}
        data-state={preview?.id === id ? 'lifted' : preview?.place === place ? 'target' : undefined}
        style={{ '--width': sized.width, '--height': sized.height }}
      >
        {mayShowWidget(ability, settings) ? (
          <WidgetLoader settings={settings}>{card}</WidgetLoader>
        ) : (
          card(null)
        )}
        {hintId && (
          <Corner
            label={t('widget.resize', { title })}
            aria-describedby={hintId}
            onDragStart={() => drags.startResize(widget)}
            onStep={({ inline, block }) =>
              edits.resize(widget, { width: widget.width + inline, height: widget.height + block })
            }
          >
            <MoveDiagonal2 />
          </Corner>
        )}
      </Cell>
    );
  };
  return (
    <Measured>
      <Grid ref={grid}>{widgets.map(cellOf)}</Grid>
    </Measured>
  );
}
