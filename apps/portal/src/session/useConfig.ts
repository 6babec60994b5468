import { fetchConfig, parseConfig, useApiQuery, type ApiQuery } from '@farwatch/api-client';
import type { PortalConfig } from '@farwatch/domain';
import { shellStrings, useStrings } from '@farwatch/ui';
import { useEffect } from 'react';
import { useNotifier } from '../notifications/useNotifier';
import { readSession, writeSession } from '../storage/sessionStore';

/**
 * The config, fetched once per session. The sign-in page asks for a `fresh` one, because the
 * sample accounts may have been withdrawn since; they are never stored.
 */
export function useConfig(age: 'session' | 'fresh'): ApiQuery<PortalConfig> {
  const t = useStrings(shellStrings);
  const { toast } = useNotifier();
  const query = useApiQuery(
    ['config', age],
    async (transport) => {
      const stored = age === 'session' ? parseConfig(readSession('config')) : null;
      if (stored) return stored;
      const config = await fetchConfig(transport);
      writeSession('config', { ...config, sampleAccounts: [] });
      return config;
    },
    { staleTime: age === 'session' ? Infinity : 0 },
  );

  useEffect(() => {
    if (query.error) toast('error', t('startUp.configToast'));
  }, [query.error, toast, t]);
  return query;
}
