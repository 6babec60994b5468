import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { sightingsStrings, useStrings } from '../../../i18n';
import { DescriptionList } from '../../../primitives';
import { Row, RowTitle, Sheet } from '../../lists/rowLayout';
import { useFilterWording } from '../../lists/filterWording';
import { FilteredList } from '../SightingsTable/FilterValue';
import { SIGHTING_COLUMNS, sightingCells } from '../SightingsTable/sightingCells';
import { SightingsTable, type SightingsTableProps } from '../SightingsTable/SightingsTable';

const Facts = styled(DescriptionList)`
  && {
    grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
    gap: var(--fw-space-8) var(--fw-space-16);
  }

  dt {
    font: var(--fw-font-meta);
  }
`;

/** The table, or the same twelve values as rows that need no sideways scrolling. */
export function SightingResults(props: SightingsTableProps): ReactElement {
  const t = useStrings(sightingsStrings);
  const wording = useFilterWording('sightings');
  const { sightings, list, ...rights } = props;
  if (list?.state.display !== 'list') return <SightingsTable {...props} />;
  return (
    <Sheet>
      <FilteredList value={list}>
        {sightings.map((sighting) => {
          const cells = sightingCells(sighting, { t, wording, ...rights });
          const facts = SIGHTING_COLUMNS.filter((column) => column !== 'id').map((column) => ({
            term: t(`columns.${column}`),
            value: cells[column],
          }));
          return (
            <Row key={sighting.id}>
              <RowTitle>{cells.id}</RowTitle>
              <Facts layout="columns" items={facts} />
            </Row>
          );
        })}
      </FilteredList>
    </Sheet>
  );
}
