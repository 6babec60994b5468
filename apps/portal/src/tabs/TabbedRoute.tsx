import {
  detailTabAt,
  hasRoomFor,
  innerPageAt,
  listTabsFor,
  tabHref,
  tabIdAt,
  tabSetAt,
} from '@farwatch/domain';
import { ResearchTabBar, TabbedLayout, useTabName } from '@farwatch/ui';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useSession } from '../session/useSession';
import { useAreaName, usePageTitle } from '../shell/usePageTitle';
import { useTabsActor } from './TabsProvider';
import { useTabScroll } from './useTabScroll';

/** The research pages, under the tab bar of their set. The address decides the selected tab. */
export function TabbedRoute(): ReactElement {
  const location = useLocation();
  const actor = useTabsActor();
  const tabs = useSelector(actor, ({ context }) => context);
  const scrollRef = useTabScroll();
  const nameOf = useTabName();
  const areaName = useAreaName();
  const [heading, setHeading] = useState<string | null>(null);

  useLayoutEffect(() => {
    const { pathname, search, state } = location;
    actor.send({ type: 'visit', pathname, search, state });
  }, [actor, location]);

  const set = tabSetAt(location.pathname);
  const activeId = tabIdAt(location.pathname);
  const listTabs = listTabsFor(set, useSession().ability);
  const openedTabs = tabs.opened.filter((tab) => tab.set === set);
  const active = [...listTabs, ...openedTabs].find(({ id }) => id === activeId);
  const wanted = detailTabAt(location.pathname);
  const isInnerPage = innerPageAt(location.pathname).path !== undefined;
  usePageTitle((isInnerPage && heading) || (active ? nameOf(active) : areaName));

  const tabBar = (
    <ResearchTabBar
      {...{ set, listTabs, openedTabs, activeId }}
      hrefOf={(id) => tabHref(tabs, id)}
      onSelect={(id) => actor.send({ type: 'switch', id })}
      onClose={(id) => actor.send({ type: 'close', id })}
      onCloseAll={() => actor.send({ type: 'closeAll', set })}
    />
  );
  return (
    <TabbedLayout
      tabBar={tabBar}
      panelLabel={active ? nameOf(active) : null}
      scrollRef={scrollRef}
      onHeadingChange={isInnerPage ? setHeading : undefined}
    >
      {(!wanted || hasRoomFor(tabs.opened, wanted)) && <Outlet key={activeId} />}
    </TabbedLayout>
  );
}
