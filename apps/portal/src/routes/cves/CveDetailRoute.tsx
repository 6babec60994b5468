import { useCve } from '@farwatch/api-client';
import { CvePage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useWithheld } from '../../failures/useWithheld';
import { useTabTitle } from '../../tabs/useTabTitle';

export function CveDetailRoute(): ReactElement {
  const cveId = (useParams().cve_id ?? '').toUpperCase();
  const query = useCve(cveId);
  const cve = useLoadable(query);
  const isWithheld = useWithheld(query, 'cves');
  const hasFailed = isWithheld || cve.status === 'error' || query.data === null;
  useTabTitle(query.data?.cveId, hasFailed ? 'error' : undefined);
  return <CvePage cveId={cveId} cve={isWithheld ? { status: 'withheld' } : cve} />;
}
