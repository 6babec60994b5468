import { tabIdAt, type TabStatus } from '@farwatch/domain';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useTabsActor } from './TabsProvider';

/** Names a detail page's tab, and the browser's. Pass nothing until the record has loaded. */
export function useTabTitle(
  title: string | null | undefined,
  status: TabStatus = title ? 'ready' : 'loading',
): void {
  const tabs = useTabsActor();
  const id = tabIdAt(useLocation().pathname);
  useEffect(() => {
    tabs.send({ type: 'describe', id, title: title ?? null, status });
  }, [tabs, id, title, status]);
}
