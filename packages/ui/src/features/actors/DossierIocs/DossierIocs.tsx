import type { IocRow } from '@farwatch/domain';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, iocPasteStrings, useStrings } from '../../../i18n';
import { ButtonLink, Text } from '../../../primitives';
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
const Note = styled.div`
  padding: var(--fw-space-8) var(--fw-space-16);
  border-block-start: 1px solid var(--fw-divider);
`;

export function DossierIocs({
  downloadUrl,
  canViewEvents,
  contactHref,
  onViewEvent,
  ...paged
}: DossierIocsProps): ReactElement {
  const t = useStrings(dossierStrings);
  const paste = useStrings(iocPasteStrings);
  const download = (
    <ButtonLink href={downloadUrl} download>
      <Download />
      {t('iocs.download')}
    </ButtonLink>
  );
  return (
    <PagedPanel {...paged} title={t('iocs.title')} pagesLabel={t('iocs.pages')} actions={download}>
      {(rows) => (
        <>
          <Unframed>
            <IocTable rows={rows} {...{ canViewEvents, contactHref, onViewEvent }} />
          </Unframed>
          <Note>
            <Text as="p" size="meta" tone="muted">
              {paste('derived')}
            </Text>
          </Note>
        </>
      )}
    </PagedPanel>
  );
}
