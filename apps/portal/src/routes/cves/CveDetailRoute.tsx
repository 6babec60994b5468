import { useCve, useCveNicknamesUpdate, useCveVerdicts } from '@farwatch/api-client';
import { CvePage } from '@farwatch/ui';
import { useEffect, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useWithheld } from '../../failures/useWithheld';
import { useSession } from '../../session/useSession';
import { useTabTitle } from '../../tabs/useTabTitle';

export function CveDetailRoute(): ReactElement {
  const cveId = (useParams().cve_id ?? '').toUpperCase();
  const query = useCve(cveId);
  const cve = useLoadable(query);
  const verdicts = useLoadable(useCveVerdicts(cveId));
  const isWithheld = useWithheld(query, 'cves');
  const hasFailed = isWithheld || cve.status === 'error' || query.data === null;
  useTabTitle(query.data?.cveId, hasFailed ? 'error' : undefined);

  const mayEdit = useSession().ability.can('change', 'cve');
  const update = useCveNicknamesUpdate(cveId);
  const messageOf = useFailureMessage();
  const save = (names: readonly string[] | null) =>
    update.mutateAsync(names).then(() => null, messageOf);

  // The page may have stood unattended, so nothing of the ended session stays in memory.
  const hasExpired = query.error?.status === 401;
  useEffect(() => {
    if (hasExpired) window.location.reload();
  }, [hasExpired]);

  return (
    <CvePage
      cveId={cveId}
      verdicts={verdicts}
      onSaveNicknames={mayEdit ? save : undefined}
      cve={isWithheld ? { status: 'withheld' } : cve}
    />
  );
}
