import { ApiError } from '@farwatch/api-client';
import { failureKindOf, type FailureKind } from '@farwatch/domain';
import { shellStrings, useStrings } from '@farwatch/ui';
import { useCallback } from 'react';

export function kindOf(error: unknown): FailureKind {
  return error instanceof ApiError ? failureKindOf(error) : 'default';
}

/** Words a failed call. Bad input, and a refusal with no set wording, get the server's own words. */
export function useFailureMessage(): (error: unknown) => string {
  const t = useStrings(shellStrings);
  return useCallback(
    (error) => {
      if (error instanceof ApiError && error.code === 'NETWORK' && !navigator.onLine)
        return t('failure.offline');
      const kind = kindOf(error);
      const usual = t(`failure.${kind}`);
      if (!(error instanceof ApiError) || error.code === 'UNKNOWN') return usual;
      if (kind === 'validation' && !error.message.startsWith(usual))
        return `${usual} ${error.message}`;
      const message = kind === 'validation' || kind === 'default' ? error.message : usual;
      const { reference } = error;
      return reference ? t('failure.withReference', { message, reference }) : message;
    },
    [t],
  );
}
