import { useReportReference } from '@farwatch/api-client';
import { matchRoute, REQUEST_FORM_IDS, type RequestFormId } from '@farwatch/domain';
import { Skeleton } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { OpenRequestForm } from './OpenRequestForm';
import { usePrefill } from './usePrefill';

function PrefilledForm({ type }: { type: RequestFormId }): ReactElement {
  const { slot, answers, reportId } = usePrefill(type);
  const report = useReportReference(reportId);
  const [discards, setDiscards] = useState(0);
  if (reportId !== null && !report.isFetched) return <Skeleton />;
  return (
    <OpenRequestForm
      key={`${slot} ${discards}`}
      {...{ type, slot }}
      prefill={{
        ...answers,
        report: report.data ?? undefined,
        isEncryptResponse: report.data?.staysOutOfMail,
      }}
      lacksReport={reportId !== null && !report.data}
      onDiscarded={() => setDiscards(discards + 1)}
    />
  );
}

export function RequestFormRoute(): ReactElement | null {
  const pattern = matchRoute(useLocation().pathname)?.pattern;
  const type = REQUEST_FORM_IDS.find((id) => pattern?.endsWith(`/${id}`));
  return type ? <PrefilledForm type={type} /> : null;
}
