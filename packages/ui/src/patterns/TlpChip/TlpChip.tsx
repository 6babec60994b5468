import type { Tlp } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';

export interface TlpChipProps {
  tlp: Tlp;
}

const Root = styled.span`
  display: inline-block;
  flex: none;
  padding-block: 2px;
  padding-inline: 6px;
  background: var(--fw-tlp-fill);
  color: var(--fw-tlp-clear);
  font: var(--fw-font-meta);
  font-weight: 600;
  white-space: nowrap;
  print-color-adjust: exact;

  &[data-tlp='GREEN'] {
    color: var(--fw-tlp-green);
  }

  &[data-tlp^='AMBER'] {
    color: var(--fw-tlp-amber);
  }

  &[data-tlp='RED'] {
    color: var(--fw-tlp-red);
  }
`;

export function TlpChip({ tlp }: TlpChipProps): ReactElement {
  const t = useStrings(coreStrings);
  return <Root data-tlp={tlp}>{t('tlp', { label: tlp })}</Root>;
}
