import type { Sighting } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { Table } from '../../../primitives';
import type { ListControl } from '../../lists/listControl';
import { Sheet } from '../../lists/rowLayout';
import { SIGHTING_COLUMNS, sightingCells } from './sightingCells';

export interface SightingsTableProps {
  sightings: readonly Sighting[];
  /** With it a cell toggles its filter. Without, it links to the filtered list. */
  list?: ListControl;
  /** Shows the envelope. */
  canRequestClarification: boolean;
  /** Makes actors links to their dossiers. @default true */
  canViewActors?: boolean;
}

const Dense = styled(Table)`
  table :is(th, td) {
    padding-inline: var(--fw-space-8);
    white-space: nowrap;
  }

  tr > :first-child {
    padding-inline-start: var(--fw-space-12);
  }
`;

export function SightingsTable({ sightings, ...options }: SightingsTableProps): ReactElement {
  const t = useStrings('sightings');
  return (
    <Sheet>
      <Dense label={t('table')}>
        <thead>
          <tr>
            {SIGHTING_COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sightings.map((sighting) => {
            const cells = sightingCells(sighting, { t, ...options });
            return (
              <tr key={sighting.id}>
                {SIGHTING_COLUMNS.map((column) => (
                  <td key={column}>{cells[column]}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </Dense>
    </Sheet>
  );
}
