import { memo, useCallback, useLayoutEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../i18n';
import { Checkbox } from '../../primitives';
import { ellipsis } from '../../theme';

interface CountedCheckboxProps {
  label: string;
  /** Null while it is not known. */
  count: number | null;
  isSelected: boolean;
  onChange: () => void;
  /** From 0 to 1. Draws a bar between the label and the count. */
  share?: number;
}

const Choice = styled(Checkbox)`
  font: var(--fw-font-table);

  bdi {
    ${ellipsis}
  }

  [data-hovered] > bdi {
    color: var(--fw-accent);
  }
`;
const Count = styled.span`
  flex: none;
  min-inline-size: var(--count-width);
  margin-inline-start: auto;
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  font-variant-numeric: tabular-nums;
  text-align: end;
`;
const Bar = styled.span`
  min-inline-size: 2px;
  block-size: 8px;
  border-radius: 2px;
  background: var(--fw-accent);
  forced-color-adjust: none;
  print-color-adjust: exact;
`;

const Unchanged = memo(function Unchanged({ label, count, share, ...props }: CountedCheckboxProps) {
  const t = useStrings(listsStrings);
  return (
    <Choice {...props}>
      <bdi title={label}>{label}</bdi>{' '}
      {share !== undefined && <Bar style={{ inlineSize: `${100 * share}%` }} />}
      {count !== null && <Count>{t('number', { value: count })}</Count>}
    </Choice>
  );
});

/** A page has a hundred of these, so a new `onChange` alone does not render one again. */
export function CountedCheckbox({ onChange, ...props }: CountedCheckboxProps): ReactElement {
  const latest = useRef(onChange);
  useLayoutEffect(() => {
    latest.current = onChange;
  });
  const change = useCallback(() => latest.current(), []);
  return <Unchanged {...props} onChange={change} />;
}
