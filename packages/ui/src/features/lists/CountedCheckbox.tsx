import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../i18n';
import { Checkbox } from '../../primitives';
import { ellipsis } from '../../theme';

interface CountedCheckboxProps {
  label: string;
  /** Null while it is not known. */
  count: number | null;
  isSelected: boolean;
  onChange: () => void;
  /** Stands between the label and the count. */
  children?: ReactNode;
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
  margin-inline-start: auto;
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  font-variant-numeric: tabular-nums;
  text-align: end;
`;

export function CountedCheckbox({
  label,
  count,
  children,
  ...props
}: CountedCheckboxProps): ReactElement {
  const t = useStrings('lists');
  return (
    <Choice {...props}>
      <bdi title={label}>{label}</bdi> {children}
      {count !== null && <Count>{t('number', { value: count })}</Count>}
    </Choice>
  );
}
