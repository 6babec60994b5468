import { paths, type Loadable } from '@farwatch/domain';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { dossierStrings, shellStrings, useStrings } from '../../../i18n';
import { EmptyState, ErrorState } from '../../../patterns';
import { ButtonLink, Card, Skeleton } from '../../../primitives';
import { Page } from './DossierPage.styles';

export interface DossierPlaceholderProps {
  state: Exclude<Loadable<never>, { status: 'ready' }> | { status: 'missing' | 'withheld' };
}

/** Stands where a dossier would have been. */
export function DossierPlaceholder({ state }: DossierPlaceholderProps): ReactElement {
  const t = useStrings(dossierStrings);
  const tShell = useStrings(shellStrings);
  switch (state.status) {
    case 'withheld':
      return <EmptyState level={1} icon={<Lock />} title={tShell('withheld.actors')} />;
    case 'missing':
      return (
        <EmptyState
          level={1}
          title={t('notFound')}
          action={<ButtonLink href={paths.actors}>{t('allActors')}</ButtonLink>}
        />
      );
    case 'error':
      return <ErrorState level={1} message={state.message} onRetry={state.retry} />;
    case 'loading':
      return (
        <Page>
          <Card>
            <Skeleton lines={3} height={40} />
          </Card>
        </Page>
      );
  }
}
