import {
  fold,
  hasFilter,
  refineList,
  selectedCountries,
  sortOf,
  toggleCountry,
  toggleFilter,
  type Loadable,
  type SightingSpread,
} from '@farwatch/domain';
import { lazy, Suspense, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sightingsStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Disclosure, Skeleton } from '../../../primitives';
import { narrow } from '../../../theme';
import { useMediaQuery } from '../../../theme/useMediaQuery';
import type { ListControl } from '../../lists/listControl';
import { Sheet } from '../../lists/rowLayout';
import { CountBars } from '../CountBars/CountBars';

export interface SightingsOverviewProps {
  list: ListControl;
  spread: Loadable<SightingSpread>;
}

const WorldMap = lazy(async () => ({ default: (await import('../WorldMap/WorldMap')).WorldMap }));

const Frame = styled(Sheet)`
  container-type: inline-size;
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-16);
`;
const Charts = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
  padding-block-end: var(--fw-space-8);

  @container (min-width: 480px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :first-child {
      grid-column: 1 / -1;
    }
  }

  @container (min-width: 820px) {
    grid-template-columns: minmax(0, 7fr) repeat(2, minmax(0, 4fr));

    > :first-child {
      grid-column: auto;
      align-self: center;
    }
  }
`;

const placeholder = <Skeleton lines={1} height={248} />;

function Spread({
  list: { state, onChange },
  countries,
  sectors,
}: SightingSpread & { list: ListControl }): ReactElement {
  const t = useStrings(sightingsStrings);
  const selected = selectedCountries(state.term).map(fold);
  const byCountry = {
    isSelected: (name: string) => selected.includes(fold(name)),
    // Choosing a country is no reason to change the order to relevance.
    onToggle: (name: string) =>
      onChange(
        refineList(state, { term: toggleCountry(state.term, name), sort: sortOf(state).id }),
      ),
  };
  return (
    <Charts>
      <Suspense fallback={placeholder}>
        <WorldMap countries={countries} {...byCountry} />
      </Suspense>
      <CountBars title={t('countries')} counts={countries} {...byCountry} />
      <CountBars
        title={t('sectors')}
        counts={sectors}
        isSelected={(value) => hasFilter(state.filters, { key: 'sector', value })}
        onToggle={(value) => onChange(toggleFilter(state, { key: 'sector', value }))}
      />
    </Charts>
  );
}

/** Where the sightings are. Countries build an OR query in the term, and sectors are filters. */
export function SightingsOverview({ list, spread }: SightingsOverviewProps): ReactElement | null {
  const t = useStrings(sightingsStrings);
  const isNarrow = useMediaQuery(narrow);
  const isEmpty =
    spread.status === 'ready' && spread.data.countries.length + spread.data.sectors.length === 0;
  if (isEmpty) return null;
  return (
    <Frame>
      <Disclosure title={t('overview')} defaultExpanded={!isNarrow}>
        <Loaded value={spread} skeleton={<Charts>{placeholder}</Charts>}>
          {(data) => <Spread list={list} {...data} />}
        </Loaded>
      </Disclosure>
    </Frame>
  );
}
