import { readSavedTabs, tabsMachine } from '@farwatch/domain';
import { tabsStrings, useStrings } from '@farwatch/ui';
import { useActorRef } from '@xstate/react';
import { createContext, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ActorRefFrom } from 'xstate';
import { useNotifier } from '../notifications/useNotifier';
import { useSession } from '../session/useSession';
import { useRequired } from '../shell/useRequired';
import { readSession, writeSession } from '../storage/sessionStore';

type TabsActor = ActorRefFrom<typeof tabsMachine>;

const TabsContext = createContext<TabsActor | null>(null);

export function useTabsActor(): TabsActor {
  return useRequired(TabsContext);
}

export function TabsProvider({ children }: { children: ReactNode }): ReactElement {
  const t = useStrings(tabsStrings);
  const navigate = useNavigate();
  const { toast } = useNotifier();
  const { user } = useSession();
  // Kept per user: after a session expires, someone else may sign in at this window.
  const key = user && `tabs.${user.id}`;
  const [saved] = useState(() => readSavedTabs(key && readSession(key)));

  const actor = useActorRef(
    tabsMachine.provide({
      actions: {
        navigate: (_, { href, ...options }) => void navigate(href, options),
        reportCap: (_, { cap }) => toast('error', t(`cap.${cap}`)),
      },
    }),
    { input: saved },
  );

  useEffect(() => {
    if (!key) return;
    const save = (): void => writeSession(key, actor.getSnapshot().context);
    save();
    return actor.subscribe(save).unsubscribe;
  }, [actor, key]);

  return <TabsContext value={actor}>{children}</TabsContext>;
}
