import { useCve, useCveNicknamesUpdate, useCveVerdicts } from '@farwatch/api-client';
import { paths, readListState } from '@farwatch/domain';
import { CvePage } from '@farwatch/ui';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useWithheld } from '../../failures/useWithheld';
import { useSession } from '../../session/useSession';
import { useTabsActor } from '../../tabs/TabsProvider';
import { useTabTitle } from '../../tabs/useTabTitle';

export function CveDetailRoute(): ReactElement {
  const cveId = (useParams().cve_id ?? '').toUpperCase();
  const query = useCve(cveId);
  const cve = useLoadable(query);
  const verdicts = useLoadable(useCveVerdicts(cveId));
  const isWithheld = useWithheld(query, 'cves');
  const hasFailed = isWithheld || cve.status === 'error' || query.data === null;
  useTabTitle(query.data?.cveId, hasFailed ? 'error' : undefined);

  // A tab that was left on one of its other pages holds that page's parameters, and no search.
  const place = useSelector(useTabsActor(), ({ context }) => context.places[paths.cves]);
  const search = readListState('cves', new URLSearchParams(place?.path ? '' : place?.search));

  const mayEdit = useSession().ability.can('change', 'cve');
  const update = useCveNicknamesUpdate(cveId);
  const messageOf = useFailureMessage();
  const save = (names: readonly string[] | null) =>
    update.mutateAsync(names).then(() => null, messageOf);

  return (
    <CvePage
      cveId={cveId}
      search={search}
      verdicts={verdicts}
      onSaveNicknames={mayEdit ? save : undefined}
      cve={isWithheld ? { status: 'withheld' } : cve}
    />
  );
}
