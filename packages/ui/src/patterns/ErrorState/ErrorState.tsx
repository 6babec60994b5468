import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { coreStrings, useStrings } from '../../i18n';
import { Button } from '../../primitives';
import { EmptyState } from '../EmptyState/EmptyState';

export interface ErrorStateProps {
  /** @default 'Something went wrong.' */
  title?: string;
  /** The cause. */
  message?: string;
  /** Makes the title a heading. */
  level?: 1 | 2 | 3;
  onRetry?: () => void;
}

/** Stands where the data would have been. */
export function ErrorState({ title, message, level, onRetry }: ErrorStateProps): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <div role="alert">
      <EmptyState
        icon={<TriangleAlert color="var(--fw-danger)" />}
        title={title ?? t('failed')}
        description={message}
        level={level}
        action={onRetry && <Button onPress={() => onRetry()}>{t('retry')}</Button>}
      />
    </div>
  );
}
