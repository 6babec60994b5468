import { useReaderView } from '@farwatch/api-client';
import { tidyReport, type NamedOption, type ReportForm } from '@farwatch/domain';
import { ReportPreview } from '@farwatch/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';

interface OpenPreviewProps {
  id: string | undefined;
  form: ReportForm;
  uploadId: string | null;
  iocCount: number;
  organisations: readonly NamedOption[];
}

export function OpenPreview({ id, uploadId, iocCount, ...props }: OpenPreviewProps): ReactElement {
  const form = useMemo(() => tidyReport(props.form), [props.form]);
  const [organisationId, setOrganisationId] = useState<string | null>(null);
  return (
    <ReportPreview
      {...{ form, iocCount, organisationId }}
      organisations={useSession().role === 'GLBADM' ? props.organisations : []}
      onOrganisationChange={setOrganisationId}
      view={useLoadable(useReaderView({ organisationId, id, form, uploadId }))}
    />
  );
}
