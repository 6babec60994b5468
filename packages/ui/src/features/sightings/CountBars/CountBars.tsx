import type { NamedCount } from '@farwatch/domain';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { CountedCheckbox } from '../../lists/CountedCheckbox';
import { useTerm } from '../../lists/useTerm';

export interface CountBarsProps {
  title: string;
  counts: readonly NamedCount[];
  isSelected: (name: string) => boolean;
  onToggle: (name: string) => void;
}

const Title = styled.div`
  margin-block-end: var(--fw-space-4);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  font-weight: 500;
`;
const Bars = styled.div`
  max-block-size: 228px;
  margin: -3px;
  padding: 3px;
  padding-inline-end: var(--fw-space-8);
  overflow-y: auto;
  scrollbar-width: thin;

  && label {
    display: grid;
    grid-template-columns: auto minmax(0, 7fr) minmax(0, 3fr) auto;
  }
`;

/** A bar chart whose bars are checkboxes. */
export function CountBars({ title, counts, isSelected, onToggle }: CountBarsProps): ReactElement {
  const id = useId();
  const term = useTerm();
  const most = Math.max(1, ...counts.map(({ count }) => count));
  // Every count takes the room of the longest, so that all the bars share one scale.
  const style = { '--count-width': `${String(most).length * 1.25}ch` };
  return (
    <div role="group" aria-labelledby={id}>
      <Title id={id}>{title}</Title>
      <Bars style={style}>
        {counts.map(({ name, count }) => (
          <CountedCheckbox
            key={name}
            label={term(name)}
            count={count}
            isSelected={isSelected(name)}
            share={count / most}
            onChange={() => onToggle(name)}
          />
        ))}
      </Bars>
    </div>
  );
}
