import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { css, styled } from 'styled-components';

export interface CheckboxProps extends Omit<
  Aria.CheckboxFieldProps,
  'className' | 'style' | 'children' | 'isIndeterminate'
> {
  className?: string;
  children?: ReactNode;
}

/** A label whose first `[data-mark]` child stands for the hidden input. */
export const toggleLabel = css`
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  min-block-size: 24px;
  cursor: pointer;
  overflow-wrap: anywhere;

  [data-mark] {
    flex: none;
    border: 1px solid var(--fw-control-border);
    background: var(--fw-surface);
  }

  &[data-selected] [data-mark] {
    border-color: var(--fw-accent);
    background: var(--fw-accent);
  }

  &[data-focus-visible] [data-mark] {
    outline: 2px solid var(--fw-accent);
    outline-offset: 1px;
  }

  &[data-disabled] {
    opacity: 0.55;
    cursor: default;
  }
`;

const Root = styled(Aria.CheckboxButton)`
  ${toggleLabel}

  [data-mark] {
    padding: 1px;
    border-radius: 3px;
    color: transparent;
  }

  &[data-selected] [data-mark] {
    color: var(--fw-on-accent);
  }
`;

export function Checkbox({ children, ...props }: CheckboxProps): ReactElement {
  return (
    <Aria.CheckboxField {...props}>
      <Root>
        <Check data-mark strokeWidth={3} />
        {children}
      </Root>
    </Aria.CheckboxField>
  );
}
