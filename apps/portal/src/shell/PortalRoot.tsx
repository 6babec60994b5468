import { ApiProvider, createTransport } from '@farwatch/api-client';
import { FarwatchProvider, PageStyles, StartUpScreen } from '@farwatch/ui';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Outlet, useNavigate } from 'react-router-dom';
import { FailureWatcher } from '../failures/FailureWatcher';
import { NotificationsProvider } from '../notifications/NotificationsProvider';
import { AppearanceContext, useAppearanceState } from './appearance';

const transport = createTransport({
  baseUrl: import.meta.env.VITE_API_BASE,
  language: () => document.documentElement.lang,
});

// A failure shows at once, with Retry, instead of after silent attempts or a wait for the network.
const QUERY_CONFIG = {
  defaultOptions: {
    queries: {
      retry: false,
      staleTime: 60_000,
      refetchOnWindowFocus: false,
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
} as const;

export function Themed({ children }: { children: ReactNode }): ReactElement {
  const navigate = useNavigate();
  const appearance = useAppearanceState();
  return (
    <FarwatchProvider
      theme={appearance.theme ?? 'system'}
      isThemeChanging={appearance.isThemeChanging}
      locale={appearance.locale}
      navigate={navigate}
    >
      <PageStyles />
      <AppearanceContext value={appearance}>{children}</AppearanceContext>
    </FarwatchProvider>
  );
}

export function PortalFallback(): ReactElement {
  return (
    <Themed>
      <StartUpScreen />
    </Themed>
  );
}

export function PortalRoot(): ReactElement {
  const [queryClient] = useState(() => new QueryClient(QUERY_CONFIG));
  return (
    <QueryClientProvider client={queryClient}>
      <ApiProvider transport={transport}>
        <Themed>
          <NotificationsProvider>
            <FailureWatcher />
            <Outlet />
          </NotificationsProvider>
        </Themed>
      </ApiProvider>
    </QueryClientProvider>
  );
}
