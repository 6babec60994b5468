import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { toggleLabel } from '../Checkbox/Checkbox';

export interface SwitchProps extends Omit<
  Aria.SwitchFieldProps,
  'className' | 'style' | 'children'
> {
  className?: string;
  children?: ReactNode;
}

const Root = styled(Aria.SwitchButton)`
  ${toggleLabel}

  [data-mark] {
    inline-size: 30px;
    padding: 2px;
    border-radius: 9px;
  }

  [data-mark]::before {
    content: '';
    display: block;
    inline-size: 12px;
    block-size: 12px;
    border-radius: 50%;
    background: var(--fw-control-border);
    transition: margin 100ms;
  }

  &[data-selected] [data-mark]::before {
    margin-inline-start: 12px;
    background: var(--fw-on-accent);
  }

  @media (forced-colors: active) {
    && [data-mark]::before {
      forced-color-adjust: none;
      background: currentColor;
    }
  }
`;

export function Switch({ children, ...props }: SwitchProps): ReactElement {
  return (
    <Aria.SwitchField {...props}>
      <Root>
        <span data-mark />
        {children}
      </Root>
    </Aria.SwitchField>
  );
}
