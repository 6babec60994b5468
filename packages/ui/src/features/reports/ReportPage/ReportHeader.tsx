import {
  findPassage,
  isSummaryOwnText,
  publicationPath,
  type ReportDetail,
} from '@farwatch/domain';
import { FileDown, Pencil, Printer, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { listsStrings, reportStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip, useCitedAnchor } from '../../../patterns';
import { Button, ButtonLink, ConfirmDialog, Heading, Text } from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';

interface ReportHeaderProps {
  report: ReportDetail;
  onDelete: () => void;
  /** Buttons to stand before the header's own. */
  children: ReactNode;
}

const Root = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);
  overflow-wrap: anywhere;
`;
const Facts = styled(RowFacts)`
  font: var(--fw-font-table);
  overflow-wrap: anywhere;
`;
const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--fw-space-8);
  margin-block-start: var(--fw-space-4);

  @media print {
    display: none;
  }
`;

export function ReportHeader({ report, onDelete, children }: ReportHeaderProps): ReactElement {
  const t = useStrings(reportStrings);
  const lists = useStrings(listsStrings);
  const [isConfirming, setConfirming] = useState(false);
  const { title, tlp, reportType, reportId, publisher, original, summary, markdown } = report;
  const hasLead = useMemo(() => isSummaryOwnText(summary, markdown), [summary, markdown]);
  const isLeadCited = findPassage(summary, useCitedAnchor()) !== null;
  return (
    <Root>
      <Facts>
        {tlp && <TlpChip tlp={tlp} />}
        <DateText value={report.createdDate} />
        {reportType && <span>{lists(`reportTypes.${reportType}`)}</span>}
        {reportId && <bdi>{reportId}</bdi>}
        {publisher && <bdi>{publisher}</bdi>}
      </Facts>
      <Heading level={1} dir="auto">
        {title}
      </Heading>
      {hasLead && (
        <Text as="p" size="prose" tone="muted" dir="auto">
          {isLeadCited ? <mark data-cited>{summary}</mark> : summary}
        </Text>
      )}
      <Actions>
        {children}
        {original && (
          <ButtonLink size="small" href={original.url} download>
            <FileDown />
            {t('original')}
          </ButtonLink>
        )}
        <Button size="small" onPress={() => window.print()}>
          <Printer />
          {t('print')}
        </Button>
        {report.canDelete && (
          <ButtonLink size="small" href={publicationPath(report.id)}>
            <Pencil />
            {t('edit')}
          </ButtonLink>
        )}
        {report.canDelete && (
          <Button size="small" onPress={() => setConfirming(true)}>
            <Trash2 />
            {t('delete.label')}
          </Button>
        )}
      </Actions>
      <ConfirmDialog
        title={t('delete.title')}
        confirmLabel={t('delete.label')}
        isDestructive
        isOpen={isConfirming}
        onOpenChange={setConfirming}
        onConfirm={onDelete}
      >
        {t('delete.warning', { title })}
      </ConfirmDialog>
    </Root>
  );
}
