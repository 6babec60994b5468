import type { MaintenanceDraft, MaintenanceWindow } from '@farwatch/domain';
import { useChanging } from '../administration/useChanging';
import { graphql } from '../transport/graphql';
import { useApi, useApiQuery, type ApiQuery } from '../transport';
import { maintenanceReply } from './rest';

const nextQuery = graphql(`
  query NextMaintenance {
    maintenance {
      id
      fromDate
      toDate
      message
      phase
    }
  }
`);
const planQuery = graphql(`
  query ServicePlan {
    maintenanceWindows {
      id
      fromDate
      toDate
      message
      phase
    }
    serviceInformation {
      text
    }
  }
`);
const saveMutation = graphql(`
  mutation SaveMaintenanceWindow(
    $id: String
    $fromDate: String!
    $toDate: String!
    $message: String!
  ) {
    saveMaintenanceWindow(id: $id, fromDate: $fromDate, toDate: $toDate, message: $message) {
      id
    }
  }
`);
const removeMutation = graphql(`
  mutation RemoveMaintenanceWindow($id: String!) {
    removeMaintenanceWindow(id: $id)
  }
`);
const informMutation = graphql(`
  mutation UpdateServiceInformation($text: String!) {
    updateServiceInformation(text: $text) {
      text
    }
  }
`);

/** The window that is under way, or else the next. */
export function useNextMaintenance(): ApiQuery<MaintenanceWindow | null> {
  return useApiQuery(
    ['service', 'next'],
    async (transport, signal) =>
      (await transport.graphql(nextQuery, {}, signal, { isBackground: true })).maintenance,
    { refetchInterval: 300_000 },
  );
}

/** Needs no session, and answers during maintenance. */
export function useMaintenanceUnderWay(): ApiQuery<MaintenanceDraft | null> {
  return useApiQuery(
    ['service', 'underWay'],
    async (transport, signal) =>
      (await transport.get('/maintenance', maintenanceReply, signal)).window,
    { staleTime: 0, refetchInterval: 15_000 },
  );
}

export function useServicePlan(): ApiQuery<{
  windows: readonly MaintenanceWindow[];
  information: string;
}> {
  return useApiQuery(
    ['service', 'plan'],
    async (transport, signal) => {
      const reply = await transport.graphql(planQuery, {}, signal);
      return { windows: reply.maintenanceWindows, information: reply.serviceInformation.text };
    },
    { staleTime: 0 },
  );
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface ServiceCalls {
  /** Without an id it adds one. */
  saveWindow(draft: MaintenanceDraft, id?: string): Promise<unknown>;
  removeWindow(id: string): Promise<unknown>;
  saveInformation(text: string): Promise<unknown>;
}

export function useServiceCalls(): ServiceCalls {
  const { transport } = useApi();
  const change = useChanging('service');
  return {
    saveWindow: (draft, id) => change(() => transport.graphql(saveMutation, { ...draft, id })),
    removeWindow: (id) => change(() => transport.graphql(removeMutation, { id })),
    saveInformation: (text) => change(() => transport.graphql(informMutation, { text })),
  };
}
