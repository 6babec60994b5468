import { createContext, createElement, useContext, useMemo } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { Transport } from './createTransport';

export interface Api {
  readonly transport: Transport;
  /** Begins every query key, so that one user's cached data never answers another. */
  readonly userId: string | null;
}

export interface ApiProviderProps {
  transport: Transport;
  /** Null until the user is known. @default null */
  userId?: string | null;
  children?: ReactNode;
}

const ApiContext = createContext<Api | null>(null);

/** Goes inside the host's own `QueryClientProvider`. */
export function ApiProvider({
  transport,
  userId = null,
  children,
}: ApiProviderProps): ReactElement {
  const value = useMemo(() => ({ transport, userId }), [transport, userId]);
  return createElement(ApiContext, { value }, children);
}

export function useApi(): Api {
  const api = useContext(ApiContext);
  if (!api) throw new Error('Farwatch hooks must be inside an <ApiProvider>.');
  return api;
}
