import type { Sighting } from '@farwatch/domain';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sightingsStrings, useStrings } from '../../../i18n';
import { ColumnHeads } from '../../lists/ColumnHeads';
import type { ListControl } from '../../lists/listControl';
import { RecordTable } from '../../lists/RecordTable';
import { Sheet } from '../../lists/rowLayout';
import { useFilterWording } from '../../lists/filterWording';
import { FilteredList } from './FilterValue';
import { SIGHTING_COLUMNS, sightingCells } from './sightingCells';

export interface SightingsTableProps {
  sightings: readonly Sighting[];
  /** With it a cell toggles its filter. Without, it links to the filtered list. */
  list?: ListControl;
  /** Shows the envelope. @default false */
  canRequestClarification?: boolean;
  /** Makes actors links to their dossiers. @default true */
  canViewActors?: boolean;
}

const Dense = styled(RecordTable)`
  table :is(th, td) {
    padding-inline: var(--fw-space-8);
    font-variant-numeric: normal;
    white-space: nowrap;
  }

  table thead th {
    white-space: normal;
  }

  tr > :first-child {
    padding-inline-start: var(--fw-space-12);
  }
`;

type RowProps = { sighting: Sighting } & Omit<SightingsTableProps, 'sightings' | 'list'>;

const TableRow = memo(function TableRow({ sighting, ...rights }: RowProps) {
  const wording = useFilterWording('sightings');
  const cells = sightingCells(sighting, { t: useStrings(sightingsStrings), wording, ...rights });
  return (
    <tr>
      {SIGHTING_COLUMNS.map((column) => (
        <td key={column}>{cells[column]}</td>
      ))}
    </tr>
  );
});

export function SightingsTable({ sightings, list, ...rights }: SightingsTableProps): ReactElement {
  const t = useStrings(sightingsStrings);
  return (
    <Sheet>
      <Dense label={t('table')}>
        <ColumnHeads names={SIGHTING_COLUMNS.map((column) => t(`columns.${column}`))} />
        <tbody>
          <FilteredList value={list}>
            {sightings.map((sighting) => (
              <TableRow key={sighting.id} sighting={sighting} {...rights} />
            ))}
          </FilteredList>
        </tbody>
      </Dense>
    </Sheet>
  );
}
