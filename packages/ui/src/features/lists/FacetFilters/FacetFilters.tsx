import {
  findField,
  hasFilter,
  LISTS,
  toggleFilter,
  type Facet,
  type FacetValue,
  type Filter,
  type ListState,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { Disclosure, Text } from '../../../primitives';
import { CountedCheckbox } from '../CountedCheckbox';
import { useFilterWording } from '../filterWording';
import type { ListControl } from '../listControl';
import { TextButton } from '../rowLayout';

export interface FacetFiltersProps {
  list: ListControl;
  /** Absent until there is an answer. */
  facets?: readonly Facet[];
}

type Choice = Filter & { readonly count: number | null };

const FIRST_VALUES = 6;
const OPEN_GROUPS = 4;

const Group = styled(Disclosure)`
  padding-block: 2px;
  border-block-start: 1px solid var(--fw-divider);

  h3 button {
    font-size: 0.8125rem;
  }
`;
const Choices = styled.div`
  padding-block-end: var(--fw-space-8);

  > button {
    min-block-size: 24px;
    font: var(--fw-font-meta);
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

function FacetChoices({
  list,
  choices,
}: {
  list: ListControl;
  choices: readonly Choice[];
}): ReactElement {
  const t = useStrings('lists');
  const { valueOf } = useFilterWording(list.state.kind);
  const [isOpen, setOpen] = useState(false);
  const isApplied = (filter: Filter): boolean => hasFilter(list.state.filters, filter);
  const first = choices.filter((choice, index) => index < FIRST_VALUES || isApplied(choice));
  return (
    <Choices>
      {(isOpen ? choices : first).map(({ count, ...filter }) => (
        <CountedCheckbox
          key={filter.value}
          label={valueOf(filter)}
          count={count}
          isSelected={isApplied(filter)}
          onChange={() => list.onChange(toggleFilter(list.state, filter))}
        />
      ))}
      {first.length < choices.length && (
        <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('showFewer') : t('showMore', { count: choices.length - first.length })}
        </TextButton>
      )}
    </Choices>
  );
}

export function FacetFilters({ list, facets }: FacetFiltersProps): ReactElement {
  const t = useStrings('lists');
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
      {facets && groups.length === 0 && (
        <Text size="table" tone="muted">
          {t('noFilters')}
        </Text>
      )}
      {groups.map(({ key, choices }, index) => (
        <Group
          key={key}
          title={nameOf(key)}
          defaultExpanded={index < OPEN_GROUPS || filters.some((filter) => filter.key === key)}
        >
          <FacetChoices list={list} choices={choices} />
        </Group>
      ))}
    </div>
  );
}
