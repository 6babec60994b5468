import { hasFilter, listPath, toggleFilter, type Filter } from '@farwatch/domain';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from '../../../primitives';
import { focusRing } from '../../../theme';
import type { ListControl } from '../../lists/listControl';

interface FilterValueProps {
  filter: Filter;
  children: ReactNode;
}

/** A context, so that a new filter renders the values again but not the rows around them. */
export const FilteredList = createContext<ListControl | undefined>(undefined);

// A plain button: a page has over a thousand of them.
const Value = styled.button`
  min-block-size: 24px;
  margin-inline: calc(-1 * var(--fw-space-4));
  padding-block: 0;
  padding-inline: var(--fw-space-4);
  border: 0;
  border-radius: var(--fw-radius);
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
  ${focusRing}

  &:hover,
  &[aria-pressed='true'] {
    background: var(--fw-selected);
    color: var(--fw-accent);
  }
`;

/** A value that toggles its filter, or outside the list links to the filtered list. */
export function FilterValue({ filter, children }: FilterValueProps): ReactElement {
  const list = useContext(FilteredList);
  if (!list) {
    return (
      <Link variant="quiet" href={listPath('sightings', { filters: [filter] })}>
        {children}
      </Link>
    );
  }
  return (
    <Value
      type="button"
      aria-pressed={hasFilter(list.state.filters, filter)}
      onClick={() => list.onChange(toggleFilter(list.state, filter))}
    >
      {children}
    </Value>
  );
}
