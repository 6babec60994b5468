import { actorPath, reportPath, type IocRow } from '@farwatch/domain';
import { Lock } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { DateText, LevelBadge, Notice } from '../../../patterns';
import { Link, Table } from '../../../primitives';
import { ColumnHeads } from '../../lists/ColumnHeads';
import { Sheet } from '../../lists/rowLayout';
import { SignatureCell } from './SignatureCell';

export interface IocTableProps {
  rows: readonly IocRow[];
  /** Without it, a click on a signature says that the permission is missing. */
  canViewEvents: boolean;
  /** Makes actors links to their dossiers. @default true */
  canViewActors?: boolean;
  /** Where to ask about an indicator that is outside the subscription. */
  contactHref: string;
}

const COLUMNS = [
  'signature',
  'report',
  'source',
  'date',
  'priority',
  'confidence',
  'actors',
] as const;

const Refusal = styled(Notice)`
  margin: var(--fw-space-8);
`;
const Title = styled.td`
  min-inline-size: 180px;
  overflow-wrap: anywhere;
`;
const Outside = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  color: var(--fw-text-muted);
`;

function ReportCells({
  row,
  canViewActors,
}: {
  row: IocRow;
  canViewActors: boolean;
}): ReactElement {
  const { report } = row;
  return (
    <>
      <Title>
        {report && (
          <Link href={reportPath(report.id, report.isOrganisationReport)}>{report.title}</Link>
        )}
      </Title>
      <td>{row.source}</td>
      <td>
        <DateText value={row.date} />
      </td>
      <td>
        <LevelBadge level={row.priority} />
      </td>
      <td>
        <LevelBadge level={row.confidence} />
      </td>
      <td data-nowrap>
        {row.actors.map(({ tag, name, hasDossier }) => (
          <div key={tag}>
            {hasDossier && canViewActors ? <Link href={actorPath(tag)}>{name}</Link> : name}
          </div>
        ))}
      </td>
    </>
  );
}

export function IocTable({
  rows,
  canViewEvents,
  canViewActors = true,
  contactHref,
}: IocTableProps): ReactElement {
  const t = useStrings('iocs');
  const [isRefused, setRefused] = useState(false);
  const onRefused = canViewEvents ? undefined : () => setRefused(true);
  return (
    <Sheet>
      {isRefused && <Refusal tone="error">{t('noPermission')}</Refusal>}
      <Table label={t('table')}>
        <ColumnHeads names={COLUMNS.map((column) => t(`columns.${column}`))} />
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.id} ${row.original}`}>
              <SignatureCell row={row} onRefused={onRefused} />
              {row.isSubscribed ? (
                <ReportCells row={row} canViewActors={canViewActors} />
              ) : (
                <td colSpan={COLUMNS.length - 1}>
                  <Outside>
                    <Lock />
                    <span>
                      {t('outside')}{' '}
                      <Link href={contactHref} variant="inline">
                        {t('contact')}
                      </Link>
                    </span>
                  </Outside>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
    </Sheet>
  );
}
