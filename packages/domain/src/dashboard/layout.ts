import {
  readWidgetSettings,
  WidgetProblem,
  type WidgetKind,
  type WidgetSettings,
} from './widgetSettings';

export const DASHBOARD_COLUMNS = 12;
export const MOST_WIDGETS = 30;
export const LONGEST_WIDGET_TITLE = 60;
export const WIDGET_SIZES = {
  width: { min: 3, max: DASHBOARD_COLUMNS },
  height: { min: 4, max: 14 },
} as const;

/** In columns and rows of the grid. */
export interface WidgetSize {
  readonly width: number;
  readonly height: number;
}

/** Widgets flow in their order, so the order seen is also the order read and tabbed through. */
export interface Widget extends WidgetSize {
  readonly id: string;
  /** The user's own. Otherwise the settings name it. */
  readonly title?: string;
  readonly settings: WidgetSettings;
}

const FIRST_SIZES: Partial<Record<WidgetKind, WidgetSize>> = {
  changes: { width: 12, height: 4 },
  stat: { width: 12, height: 4 },
  cveChart: { width: 8, height: 7 },
  chart: { width: 8, height: 7 },
  reportCarousel: { width: 8, height: 7 },
};

export function fittedSize(size: WidgetSize): WidgetSize {
  const fit = (side: keyof WidgetSize): number =>
    Math.min(WIDGET_SIZES[side].max, Math.max(WIDGET_SIZES[side].min, Math.round(size[side])));
  return { width: fit('width'), height: fit('height') };
}

/** With an id that none of `others` has. */
export function newWidget(
  given: Partial<WidgetSettings> & Pick<WidgetSettings, 'kind'>,
  others: readonly Widget[],
): Widget {
  let number = 1;
  while (others.some(({ id }) => id === `${given.kind}-${number}`)) number++;
  const size = FIRST_SIZES[given.kind] ?? { width: 4, height: 7 };
  return { id: `${given.kind}-${number}`, ...size, settings: readWidgetSettings(given) };
}

/** Puts it at that place, whether it was among them or not. */
export function placeWidget(widgets: readonly Widget[], widget: Widget, index: number): Widget[] {
  const others = widgets.filter(({ id }) => id !== widget.id);
  const at = Math.max(0, index);
  return [...others.slice(0, at), widget, ...others.slice(at)];
}

/** On a screen with room for two abreast: the ids of the small widgets that have a partner. */
export function pairedWidgets(widgets: readonly Widget[]): Set<string> {
  const paired = new Set<string>();
  widgets.forEach((widget, index) => {
    const pair = [widget, widgets[index + 1] ?? widget];
    const fits = pair.every(({ id, width }) => !paired.has(id) && width <= DASHBOARD_COLUMNS / 2);
    if (fits && pair[1] !== widget) for (const { id } of pair) paired.add(id);
  });
  return paired;
}

export function writePreferences(widgets: readonly Widget[]): string {
  return JSON.stringify({ version: 1, widgets });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function readWidget(given: unknown): Widget {
  const { id, title, width, height, settings } = isRecord(given) ? given : {};
  const isSized = typeof width === 'number' && typeof height === 'number';
  if (typeof id !== 'string' || !isSized || !isRecord(settings))
    throw new WidgetProblem('A widget needs an id, a width, a height and settings.');
  return {
    id,
    ...fittedSize({ width, height }),
    ...(typeof title === 'string' && title.trim() && { title }),
    settings: readWidgetSettings(settings),
  };
}

/** Null when they cannot be read. */
export function readPreferences(json: string): Widget[] | null {
  try {
    const given: unknown = JSON.parse(json);
    if (!isRecord(given) || given.version !== 1 || !Array.isArray(given.widgets)) return null;
    const widgets = given.widgets.map(readWidget);
    const isEachOnce = new Set(widgets.map(({ id }) => id)).size === widgets.length;
    return isEachOnce && widgets.length <= MOST_WIDGETS ? widgets : null;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof WidgetProblem) return null;
    throw error;
  }
}
