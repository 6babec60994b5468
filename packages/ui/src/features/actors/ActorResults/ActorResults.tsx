import type { ActorSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { ColumnHeads } from '../../lists/ColumnHeads';
import type { ListControl } from '../../lists/listControl';
import { RecordTable } from '../../lists/RecordTable';
import { CardGrid, Sheet } from '../../lists/rowLayout';
import { useTerm } from '../../lists/useTerm';
import { ActorCard } from '../ActorCard/ActorCard';
import { ActorAliases, ActorLink, ActorPriority } from '../ActorCard/actorFacts';
import { ActorImage } from '../ActorImage/ActorImage';

export interface ActorResultsProps {
  actors: readonly ActorSummary[];
  /** Chooses between cards and a table. */
  list?: ListControl;
}

const COLUMNS = [
  'actor',
  'priority',
  'origin',
  'type',
  'firstSeen',
  'lastUpdated',
  'aliases',
] as const;

const Name = styled.span`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  font-weight: 500;
`;
const Aliases = styled.td`
  min-inline-size: 240px;
`;

function ActorTable({ actors }: ActorResultsProps): ReactElement {
  const term = useTerm();
  const t = useStrings(listsStrings);
  return (
    <RecordTable label={t('titles.actors')}>
      <ColumnHeads names={COLUMNS.map((column) => t(`actor.${column}`))} />
      <tbody>
        {actors.map((actor) => (
          <tr key={actor.id}>
            <th scope="row" data-nowrap>
              <Name>
                <ActorImage tag={actor.tag} url={actor.imageUrl} size={24} />
                <ActorLink actor={actor} />
              </Name>
            </th>
            <td>
              <ActorPriority actor={actor} />
            </td>
            <td>{term(actor.origin)}</td>
            <td>{actor.actorType}</td>
            <td>
              <DateText value={actor.firstSeen} />
            </td>
            <td>
              <DateText value={actor.lastUpdated} />
            </td>
            <Aliases>
              <ActorAliases actor={actor} />
            </Aliases>
          </tr>
        ))}
      </tbody>
    </RecordTable>
  );
}

export function ActorResults({ actors, list }: ActorResultsProps): ReactElement {
  return list?.state.display === 'table' ? (
    <Sheet>
      <ActorTable actors={actors} />
    </Sheet>
  ) : (
    <CardGrid>
      {actors.map((actor) => (
        <ActorCard key={actor.id} actor={actor} />
      ))}
    </CardGrid>
  );
}
