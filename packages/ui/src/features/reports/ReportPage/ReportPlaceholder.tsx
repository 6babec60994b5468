import { paths, type Loadable } from '@farwatch/domain';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { reportStrings, shellStrings, useStrings } from '../../../i18n';
import { EmptyState, ErrorState } from '../../../patterns';
import { ButtonLink, Skeleton } from '../../../primitives';
import { Columns, Page, Paper } from './ReportPage.styles';

export interface ReportPlaceholderProps {
  state: Exclude<Loadable<never>, { status: 'ready' }> | { readonly status: 'withheld' };
  /** @default false */
  isOrganisationReport?: boolean;
}

/** Stands where a report would be while it loads, or when it cannot be shown. */
export function ReportPlaceholder({
  state,
  isOrganisationReport,
}: ReportPlaceholderProps): ReactElement {
  const t = useStrings(reportStrings);
  const shell = useStrings(shellStrings);
  const list = isOrganisationReport ? paths.myReports : paths.reports;
  switch (state.status) {
    case 'withheld':
      return (
        <EmptyState
          level={1}
          icon={<Lock />}
          title={shell('withheld.report')}
          description={t('withheldHint')}
          action={<ButtonLink href={list}>{t('backToList')}</ButtonLink>}
        />
      );
    case 'error':
      return <ErrorState level={1} message={state.message} onRetry={state.retry} />;
    case 'loading':
      return (
        <Page>
          <Columns>
            <Paper data-area="text">
              <Skeleton lines={2} height={32} />
              <Skeleton lines={16} height={18} />
            </Paper>
          </Columns>
        </Page>
      );
  }
}
