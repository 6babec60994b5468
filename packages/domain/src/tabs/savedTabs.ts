import { detailTabAt, innerPageAt, MAX_DETAIL_TABS, type DetailTab } from './tab';

/** Where the user left a tab. */
export interface TabPlace {
  /** Set when the page was not the tab's own. */
  readonly path?: string;
  /** The URL's query string, with its `?`. */
  readonly search: string;
  /** The history entry's state, which holds what is too long for a URL. */
  readonly state: unknown;
  readonly scroll: number;
}

/** The part of the tabs' state that outlives a reload. */
export interface SavedTabs {
  readonly opened: readonly DetailTab[];
  readonly places: Readonly<Record<string, TabPlace>>;
}

export function hasRoomFor(opened: readonly DetailTab[], tab: DetailTab): boolean {
  const inSet = opened.filter(({ set }) => set === tab.set);
  return inSet.length < MAX_DETAIL_TABS || inSet.some(({ id }) => id === tab.id);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** Keeps whatever is sound in stored tabs, which another version may have written. */
export function readSavedTabs(stored: unknown): SavedTabs {
  const saved = fieldsOf(stored);
  const opened: DetailTab[] = [];
  for (const { id, title } of Array.isArray(saved.opened) ? saved.opened.map(fieldsOf) : []) {
    const tab = typeof id === 'string' ? detailTabAt(id) : null;
    if (!tab || !hasRoomFor(opened, tab) || opened.some((other) => other.id === tab.id)) continue;
    opened.push(typeof title === 'string' ? { ...tab, title, status: 'ready' } : tab);
  }
  const places = Object.entries(fieldsOf(saved.places)).flatMap(([id, place]) => {
    const { search, state, scroll, path } = fieldsOf(place);
    const page = typeof path === 'string' ? innerPageAt(path) : {};
    const isSound = typeof search === 'string' && /^(\?|$)/.test(search);
    return isSound && typeof scroll === 'number'
      ? [[id, { search, state, scroll, ...page }] as const]
      : [];
  });
  return { opened, places: Object.fromEntries(places) };
}
