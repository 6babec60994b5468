import {
  useFavourites,
  useLinkedReports,
  useReportActions,
  useReportIocs,
} from '@farwatch/api-client';
import {
  cvePath,
  redirectFor,
  reportClarificationPath,
  reportPath,
  type ReportDetail,
} from '@farwatch/domain';
import { ReportPage, reportStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';
import { useSession } from '../../session/useSession';
import { useTabsActor } from '../../tabs/TabsProvider';
import { useActorTag } from './useActorTag';
import { useViewLog } from './useViewLog';

/** A heading's id has no escapes of its own, so one that does not decode names nothing. */
function anchorIn(hash: string): string | undefined {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return undefined;
  }
}

export function OpenReport({ report }: { report: ReportDetail }): ReactElement {
  const { id, isOrganisationReport } = report;
  const t = useStrings(reportStrings);
  const { ability } = useSession();
  const { toast } = useNotifier();
  const tabs = useTabsActor();
  const messageOf = useFailureMessage();
  const actions = useReportActions(report);
  const favourites = useFavourites({ enabled: isOrganisationReport });
  const iocs = useReportIocs(id, { enabled: report.iocCount > 0 && report.iocsUrl !== null });
  const onActorTag = useActorTag(isOrganisationReport ? 'myReports' : 'reports');
  const linksActors = ability.can('view', 'dossier');
  useViewLog(report);

  const explain = (cause: unknown): never => {
    throw new Error(messageOf(cause), { cause });
  };
  const onDelete = (): void => {
    actions.remove().then(
      () => {
        toast('success', t('delete.done'));
        tabs.send({ type: 'close', id: reportPath(id, isOrganisationReport) });
      },
      (error: unknown) => toast('error', messageOf(error), t('delete.failed')),
    );
  };
  const favourite = {
    isFavourite: favourites.has(id),
    onChange: (isFavourite: boolean) => favourites.set(id, isFavourite),
  };
  return (
    <ReportPage
      {...{ report, linksActors, onDelete }}
      iocs={useLoadable(iocs)}
      linked={useLoadable(useLinkedReports(id))}
      linksCves={!redirectFor(cvePath('any'), ability)}
      clarificationHref={
        ability.can('add_ti', 'servicerequest') ? reportClarificationPath(id) : undefined
      }
      anchor={anchorIn(useLocation().hash)}
      favourite={isOrganisationReport ? favourite : undefined}
      onActorTag={linksActors ? onActorTag : undefined}
      onRate={(rating) => actions.rate(rating).catch(explain)}
      onFeedback={(feedback) => actions.giveFeedback(feedback).catch(explain)}
    />
  );
}
