import { defang, type IocsWatched } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { iocWatchStrings, useStrings } from '../../i18n';
import { Notice } from '../../patterns';

const INVALID_NAMED = 5;

interface WatchOutcomeProps {
  outcome: IocsWatched;
  action?: ReactNode;
}

export function WatchOutcome({ outcome, action }: WatchOutcomeProps): ReactElement {
  const t = useStrings(iocWatchStrings);
  const { added, alreadyWatched, invalid } = outcome;
  const values = invalid.slice(0, INVALID_NAMED).map((value) => defang(value));
  const sentences = [
    added > 0 && t('added', { count: added }),
    alreadyWatched > 0 && t('alreadyWatched', { count: alreadyWatched }),
    invalid.length > 0 && t('invalid', { count: invalid.length, values }),
  ];
  return (
    <Notice tone={invalid.length > 0 ? 'warning' : 'success'} action={action}>
      {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}
