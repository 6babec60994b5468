import { actorPath, reportPath, type IocRow } from '@farwatch/domain';
import { Lock } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, useStrings } from '../../i18n';
import { DateText, LevelBadge, Notice } from '../../patterns';
import { Link } from '../../primitives';
import { ColumnHeads } from '../lists/ColumnHeads';
import { RecordTable } from '../lists/RecordTable';
import { Sheet, TextButton } from '../lists/rowLayout';

export interface IocRights {
  /** Without it, a click on a signature says that the permission is missing. */
  canViewEvents: boolean;
  /** Makes actors links to their dossiers. @default true */
  canViewActors?: boolean;
  /** Where to ask about an indicator that is outside the subscription. */
  contactHref: string;
  /** Called as a signature's event is opened. */
  onViewEvent?: (signature: string, link: string) => void;
}

/** Makes a signature lead to the event of this row, if it has one. */
export type ToEvent = (row: IocRow | undefined) => (value: ReactElement) => ReactElement;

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
  position: sticky;
  inset-block-start: var(--fw-space-8);
  z-index: 1;
  margin: var(--fw-space-8);
`;
const Note = styled.div`
  padding: var(--fw-space-8) var(--fw-space-16);
  border-block-start: 1px solid var(--fw-divider);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
`;
const Title = styled.td`
  inline-size: 28%;
  min-inline-size: 180px;
  overflow-wrap: anywhere;
`;
/** Far enough apart to hit. */
const Actor = styled.div`
  min-inline-size: 96px;

  & + & {
    margin-block-start: var(--fw-space-4);
  }
`;
const Outside = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  color: var(--fw-text-muted);
`;

/** Takes the place of all that describes a report. */
export const WideCell = styled.td.attrs({ colSpan: COLUMNS.length - 1 })`
  color: var(--fw-text-muted);
`;

interface IocSheetProps extends IocRights {
  /** A row shows a priority and a confidence, which may be derived. */
  hasLevels: boolean;
  children: (toEvent: ToEvent) => ReactNode;
}

/** The seven columns, around the bodies that `children` gives. */
export function IocSheet({
  canViewEvents,
  onViewEvent,
  hasLevels,
  children,
}: IocSheetProps): ReactElement {
  const t = useStrings(iocsStrings);
  const [isRefused, setRefused] = useState(false);
  const toEvent: ToEvent = (row) =>
    function renderValue(value) {
      if (!row?.isSubscribed || !row.report) return value;
      if (!canViewEvents) return <TextButton onClick={() => setRefused(true)}>{value}</TextButton>;
      const link = reportPath(row.report.id, row.report.isOrganisationReport);
      return (
        <Link href={link} onPress={() => onViewEvent?.(row.signature, link)}>
          {value}
        </Link>
      );
    };
  return (
    <Sheet>
      {isRefused && <Refusal tone="error">{t('noPermission')}</Refusal>}
      <RecordTable label={t('table')}>
        <ColumnHeads names={COLUMNS.map((column) => t(`columns.${column}`))} />
        {children(toEvent)}
      </RecordTable>
      {hasLevels && <Note>{t('derived')}</Note>}
    </Sheet>
  );
}

interface ReportCellsProps extends Pick<IocRights, 'canViewActors'> {
  row: IocRow;
  /** Shown under the report's title. */
  children?: ReactNode;
}

export function ReportCells({
  row,
  canViewActors = true,
  children,
}: ReportCellsProps): ReactElement {
  const { report } = row;
  return (
    <>
      <Title>
        {report && (
          <Link href={reportPath(report.id, report.isOrganisationReport)}>{report.title}</Link>
        )}
        {children}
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
      <td>
        {row.actors.map(({ tag, name, hasDossier }) => (
          <Actor key={tag}>
            {hasDossier && canViewActors ? <Link href={actorPath(tag)}>{name}</Link> : name}
          </Actor>
        ))}
      </td>
    </>
  );
}

export function OutsideCell({ contactHref }: Pick<IocRights, 'contactHref'>): ReactElement {
  const t = useStrings(iocsStrings);
  return (
    <WideCell>
      <Outside>
        <Lock />
        <span>
          {t('outside')}{' '}
          <Link href={contactHref} variant="inline">
            {t('contact')}
          </Link>
        </span>
      </Outside>
    </WideCell>
  );
}
