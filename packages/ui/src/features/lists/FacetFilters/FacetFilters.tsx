import {
  findField,
  hasFilter,
  LISTS,
  type Facet,
  type FacetValue,
  type ListState,
} from '@farwatch/domain';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { DisclosureStateContext } from 'react-aria-components';
import { styled } from 'styled-components';
import { cveStrings, listsStrings, useStrings } from '../../../i18n';
import { Disclosure, Text } from '../../../primitives';
import { useFilterWording } from '../filterWording';
import type { ListControl } from '../listControl';
import { FacetChoices, type Choice } from './FacetChoices';

export interface FacetFiltersProps {
  list: ListControl;
  /** Absent until there is an answer. */
  facets?: readonly Facet[];
  /** Filters of the list's own, above the counted ones. */
  children?: ReactNode;
}

const OPEN_GROUPS = 4;
const DERIVED_FOR_CVES = ['category', 'has_patch', 'has_exploit', 'has_poc'];

export const FilterGroup = styled(Disclosure)`
  padding-block: 2px;
  border-block-start: 1px solid var(--fw-divider);

  h3 button {
    font-size: 0.8125rem;
  }
`;

/** An applied filter stays on offer when nothing has it, so that it can be taken off. */
function choicesOf(key: string, state: ListState, values?: readonly FacetValue[]): Choice[] {
  const counted = (values ?? []).map((value) => ({ key, ...value }));
  const uncounted = state.filters
    .filter((filter) => filter.key === key && !hasFilter(counted, filter))
    .map((filter) => ({ ...filter, count: null }));
  // A scale, such as High to Low, keeps its own order.
  const scale = findField(state.kind, key)?.values ?? [];
  return [...counted, ...uncounted].sort((a, b) => scale.indexOf(a.value) - scale.indexOf(b.value));
}

function WhileOpen({ children }: { children: ReactNode }): ReactNode {
  return useContext(DisclosureStateContext)?.isExpanded && children;
}

const Note = styled(Text)`
  display: block;
  padding-block-end: var(--fw-space-8);
`;

function DerivedNote(): ReactElement {
  const t = useStrings(cveStrings);
  return (
    <Note size="meta" tone="muted">
      {t('sidebar.derived')}
    </Note>
  );
}

export function FacetFilters({ list, facets, children }: FacetFiltersProps): ReactElement {
  const t = useStrings(listsStrings);
  const { kind, filters } = list.state;
  const { nameOf } = useFilterWording(kind);
  const groups = LISTS[kind].facets
    .map((key) => {
      const values = facets?.find((facet) => facet.key === key)?.values;
      return { key, choices: choicesOf(key, list.state, values) };
    })
    .filter(({ choices }) => choices.length > 0);
  return (
    <div>
      {children}
      {facets && !children && groups.length === 0 && (
        <Text size="table" tone="muted">
          {t('noFilters')}
        </Text>
      )}
      {groups.map(({ key, choices }, index) => (
        <FilterGroup
          key={key}
          title={nameOf(key)}
          defaultExpanded={index < OPEN_GROUPS || filters.some((filter) => filter.key === key)}
        >
          <WhileOpen>
            <FacetChoices name={nameOf(key)} list={list} choices={choices} />
            {kind === 'cves' && DERIVED_FOR_CVES.includes(key) && <DerivedNote />}
          </WhileOpen>
        </FilterGroup>
      ))}
    </div>
  );
}
