import type { IocRow } from '@farwatch/domain';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { ButtonLink } from '../../../primitives';
import { IocTable, type IocTableProps } from '../../iocs/IocTable/IocTable';
import { PagedPanel, type Paged } from '../PagedPanel';

export interface DossierIocsProps extends Paged<IocRow>, Omit<IocTableProps, 'rows'> {
  downloadUrl: string;
}

const Unframed = styled.div`
  > * {
    border: 0;
  }
`;

export function DossierIocs({
  downloadUrl,
  canViewEvents,
  contactHref,
  onViewEvent,
  ...paged
}: DossierIocsProps): ReactElement {
  const t = useStrings(dossierStrings);
  const download = (
    <ButtonLink href={downloadUrl} download>
      <Download />
      {t('iocs.download')}
    </ButtonLink>
  );
  return (
    <PagedPanel {...paged} title={t('iocs.title')} pagesLabel={t('iocs.pages')} actions={download}>
      {(rows) => (
        <Unframed>
          <IocTable rows={rows} {...{ canViewEvents, contactHref, onViewEvent }} />
        </Unframed>
      )}
    </PagedPanel>
  );
}
