import { ApiError } from '@farwatch/api-client';
import { failureKindOf, type FailureKind } from '@farwatch/domain';
import { shellStrings, useStrings } from '@farwatch/ui';
import { useCallback } from 'react';

export function kindOf(error: unknown): FailureKind {
  return error instanceof ApiError ? failureKindOf(error) : 'default';
}

/** Words a failed call. A refusal with no set wording is given in the server's own. */
export function useFailureMessage(): (error: unknown) => string {
  const t = useStrings(shellStrings);
  return useCallback(
    (error) => {
      const kind = kindOf(error);
      const isExplained = error instanceof ApiError && error.code !== 'UNKNOWN';
      return kind === 'default' && isExplained ? error.message : t(`failure.${kind}`);
    },
    [t],
  );
}
