import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';

export interface SpinnerProps {
  /** @default 'Loading' */
  label?: string;
  /** @default 'small' */
  size?: 'small' | 'large';
}

const turn = keyframes`
  to { rotate: 360deg; }
`;

const Ring = styled.span`
  display: inline-block;
  flex: none;
  inline-size: 14px;
  block-size: 14px;
  border: 2px solid currentColor;
  border-inline-end-color: transparent;
  border-radius: 50%;
  animation: ${turn} 800ms linear infinite;

  &[data-size='large'] {
    inline-size: 28px;
    block-size: 28px;
    color: var(--fw-accent);
  }

  @media (prefers-reduced-motion: reduce) {
    animation-duration: 3s;
  }
`;

export function Spinner({ label, size }: SpinnerProps): ReactElement {
  const t = useStrings(coreStrings);
  return <Ring role="progressbar" aria-label={label ?? t('loading')} data-size={size} />;
}
