import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';
import { graphql } from '../transport/graphql';
import { useApi, useApiQuery, userKey, type ApiQuery } from '../transport';

const dashboardQuery = graphql(`
  query Dashboard {
    dashboard {
      id
      preferences
    }
  }
`);
const createMutation = graphql(`
  mutation CreateDashboard($preferences: String!) {
    saved: createDashboard(preferences: $preferences) {
      id
    }
  }
`);
const updateMutation = graphql(`
  mutation UpdateDashboard($id: String!, $preferences: String!) {
    saved: updateDashboard(id: $id, preferences: $preferences) {
      id
    }
  }
`);
const visitMutation = graphql(`
  mutation RecordDashboardVisit {
    recordDashboardVisit
  }
`);

const KEY = ['dashboard'];

/** Both are null until the user first changes the layout. */
export interface SavedDashboard {
  readonly id: string | null;
  readonly preferences: string | null;
}

export function useDashboard(): ApiQuery<SavedDashboard> {
  return useApiQuery(KEY, async (transport, signal) => {
    const { dashboard } = await transport.graphql(dashboardQuery, {}, signal);
    return dashboard ?? { id: null, preferences: null };
  });
}

export interface DashboardSaving {
  /** Saves go one after another. `useDashboard` gives the new preferences at once, even if saving fails. */
  readonly save: (preferences: string) => void;
  /** Of the latest save. */
  readonly failure: Error | null;
}

export function useDashboardSaving(): DashboardSaving {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const queryKey = userKey(userId, KEY);
  const change = (changes: Partial<SavedDashboard>): void =>
    void client.setQueryData<SavedDashboard>(queryKey, (kept) => kept && { ...kept, ...changes });
  const { mutate, error } = useMutation({
    scope: { id: 'farwatch-dashboard' },
    meta: { isHandled: true },
    async mutationFn(preferences: string) {
      const id = client.getQueryData<SavedDashboard>(queryKey)?.id;
      const { saved } = await (id
        ? transport.graphql(updateMutation, { id, preferences })
        : transport.graphql(createMutation, { preferences }));
      change({ id: saved.id });
    },
  });
  return {
    failure: error,
    save(preferences) {
      void client.cancelQueries({ queryKey }, { revert: false });
      change({ preferences });
      mutate(preferences);
    },
  };
}

export function useDashboardVisit(): () => Promise<unknown> {
  const { transport } = useApi();
  return useCallback(() => transport.graphql(visitMutation, {}), [transport]);
}
