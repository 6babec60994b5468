import { setup } from 'xstate';
import { hasRoomFor, type SavedTabs, type TabPlace } from './savedTabs';
import { detailTabAt, innerPageAt, listPathOf, tabIdAt, type TabSet, type TabStatus } from './tab';

export interface TabsContext extends SavedTabs {
  /** The last page that was allowed to open, which a refused one goes back to. */
  readonly activeId: string | null;
  /** The tab that was chosen, until its page has loaded. */
  readonly awaitedId: string | null;
}

export type TabsEvent =
  | { type: 'visit'; pathname: string; search: string; state?: unknown }
  | { type: 'switch'; id: string }
  | { type: 'describe'; id: string; title: string | null; status: TabStatus }
  | { type: 'scroll'; id: string; offset: number }
  | { type: 'close'; id: string }
  | { type: 'closeAll'; set: TabSet }
  | { type: 'reset' };

export interface TabDestination {
  readonly href: string;
  readonly state: unknown;
  readonly replace: boolean;
}

/** Which of the two messages says that a set is full. */
export type TabCap = 'actorsAndDocuments' | 'tabs';

export function tabHref({ places }: SavedTabs, id: string): string {
  return (places[id]?.path ?? id) + (places[id]?.search ?? '');
}

function destination(tabs: SavedTabs, id: string, replace = false): TabDestination {
  return { href: tabHref(tabs, id), state: tabs.places[id]?.state, replace };
}

function keeping(
  places: SavedTabs['places'],
  isKept: (id: string) => boolean,
): Record<string, TabPlace> {
  return Object.fromEntries(Object.entries(places).filter(([id]) => isKept(id)));
}

const base = setup({
  types: {} as { context: TabsContext; events: TabsEvent; input: SavedTabs },
  actions: {
    navigate: (_, _to: TabDestination) => {},
    reportCap: (_, _params: { cap: TabCap }) => {},
  },
});

const visit = base.enqueueActions(({ context, event, enqueue }) => {
  if (event.type !== 'visit') return;
  const tab = detailTabAt(event.pathname);
  if (tab && !hasRoomFor(context.opened, tab)) {
    const cap = tab.type === 'cve' ? 'tabs' : 'actorsAndDocuments';
    enqueue({ type: 'reportCap', params: { cap } });
    const back = context.activeId ?? listPathOf(tab);
    enqueue({ type: 'navigate', params: destination(context, back, true) });
    return;
  }
  const id = tabIdAt(event.pathname);
  const { search, state } = event;
  const before = context.places[id];
  const isNew = tab && !context.opened.some((other) => other.id === id);
  const scroll = before?.search === search ? before.scroll : 0;
  enqueue.assign({
    activeId: id,
    awaitedId: null,
    opened: isNew ? [...context.opened, tab] : context.opened,
    places: { ...context.places, [id]: { search, state, scroll, ...innerPageAt(event.pathname) } },
  });
});

const close = base.enqueueActions(({ context, event, enqueue }) => {
  const closing = context.opened.filter((tab) =>
    event.type === 'closeAll' ? tab.set === event.set : 'id' in event && tab.id === event.id,
  );
  enqueue.assign({
    opened: context.opened.filter((tab) => !closing.includes(tab)),
    places: keeping(context.places, (id) => !closing.some((tab) => tab.id === id)),
  });
  const active = closing.find(({ id }) => id === context.activeId || id === context.awaitedId);
  if (!active) return;
  enqueue.assign({ activeId: listPathOf(active), awaitedId: null });
  enqueue({ type: 'navigate', params: destination(context, listPathOf(active)) });
});

/** Both tab sets. The host reports each page as a `visit`, and provides the two actions. */
export const tabsMachine = base.createMachine({
  id: 'tabs',
  context: ({ input }) => ({ ...input, activeId: null, awaitedId: null }),
  on: {
    visit: { actions: visit },
    switch: {
      actions: base.enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== 'switch') return;
        enqueue.assign({ awaitedId: event.id });
        enqueue({ type: 'navigate', params: destination(context, event.id) });
      }),
    },
    describe: {
      actions: base.assign(({ context, event }) => {
        if (event.type !== 'describe') return {};
        const { id, title, status } = event;
        return {
          opened: context.opened.map((tab) =>
            tab.id === id ? { ...tab, title: title ?? tab.title, status } : tab,
          ),
        };
      }),
    },
    scroll: {
      actions: base.assign(({ context: { places }, event }) => {
        if (event.type !== 'scroll') return {};
        const place = places[event.id];
        return place
          ? { places: { ...places, [event.id]: { ...place, scroll: event.offset } } }
          : {};
      }),
    },
    close: { actions: close },
    closeAll: { actions: close },
    reset: {
      actions: base.assign(({ context }) => ({
        places: keeping(context.places, (id) => context.opened.some((tab) => tab.id === id)),
      })),
    },
  },
});
