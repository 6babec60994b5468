import {
  actorPath,
  reportPath,
  type LookUpSummary as Summary,
  type LookUpView,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, useStrings } from '../../../i18n';
import { Card, Heading, Link } from '../../../primitives';
import { ellipsis } from '../../../theme';
import { TextButton } from '../../lists/rowLayout';
import { useFolded } from '../../lists/useFolded';
import { StatusTotals } from './StatusTotals';

export interface LookUpSummaryProps {
  summary: Summary;
  view: LookUpView;
  onViewChange: (view: LookUpView) => void;
  /** Makes actors links to their dossiers. @default true */
  canViewActors?: boolean;
}

interface RollUpProps {
  title: string;
  entries: readonly { key: string; name: string; href: string | null; count: number }[];
  selected: string | undefined;
  onSelect: (key: string | undefined) => void;
}

const ENTRIES_AT_FIRST = 3;

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
  gap: var(--fw-space-8);
`;
const Box = styled(Card)`
  padding: var(--fw-space-8) var(--fw-space-12);
`;
const Entries = styled.ul`
  max-block-size: 240px;
  margin: 0 -4px;
  padding: 2px 4px;
  overflow-y: auto;
  font: var(--fw-font-table);
  list-style: none;

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--fw-space-12);

    > :first-child {
      ${ellipsis}
      line-height: 24px;
    }
  }
`;
const Count = styled(TextButton)`
  flex: none;
  min-block-size: 24px;
  padding-inline: var(--fw-space-4);
  font-variant-numeric: tabular-nums;

  &[aria-pressed='true'] {
    background: var(--fw-selected);
    font-weight: 600;
  }
`;

function RollUp({ title, entries, selected, onSelect }: RollUpProps): ReactElement | null {
  const t = useStrings(iocsStrings);
  const { shown, toggle } = useFolded(entries, ENTRIES_AT_FIRST);
  if (entries.length === 0) return null;
  return (
    <Box>
      <Heading level={2} size="small">
        {title}
      </Heading>
      <Entries aria-label={title}>
        {shown.map(({ key, name, href, count }) => (
          <li key={key}>
            {href ? (
              <Link href={href} variant="quiet">
                {name}
              </Link>
            ) : (
              <span>{name}</span>
            )}
            <Count
              aria-label={t('rollUp.show', { count, name })}
              aria-pressed={key === selected}
              onClick={() => onSelect(key === selected ? undefined : key)}
            >
              {t('rollUp.count', { count })}
            </Count>
          </li>
        ))}
      </Entries>
      {toggle}
    </Box>
  );
}

/** Totals by status, actor and report. Each narrows the table to its own indicators. */
export function LookUpSummary({
  summary: { totals, actors, reports },
  view,
  onViewChange,
  canViewActors = true,
}: LookUpSummaryProps): ReactElement {
  const t = useStrings(iocsStrings);
  return (
    <>
      <StatusTotals
        totals={totals}
        selected={(view.actor ?? view.report) ? 'MATCHED' : view.status}
        onSelect={(status) => onViewChange({ status, page: 1 })}
      />
      {reports.length > 0 && (
        <Pair>
          <RollUp
            title={t('rollUp.actors')}
            entries={actors.map(({ tag, name, hasDossier, count }) => ({
              ...{ key: tag, name, count },
              href: hasDossier && canViewActors ? actorPath(tag) : null,
            }))}
            selected={view.actor}
            onSelect={(actor) => onViewChange({ actor, page: 1 })}
          />
          <RollUp
            title={t('rollUp.reports')}
            entries={reports.map(({ id, title, isOrganisationReport, count }) => ({
              ...{ key: id, name: title, count },
              href: reportPath(id, isOrganisationReport),
            }))}
            selected={view.report}
            onSelect={(report) => onViewChange({ report, page: 1 })}
          />
        </Pair>
      )}
    </>
  );
}
