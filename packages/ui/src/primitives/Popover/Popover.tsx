import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { overlaySurface } from '../../theme/mixins';

export interface PopoverProps {
  /** The button that opens it. */
  trigger: ReactElement;
  /** The accessible name. */
  label: string;
  /** @default 'bottom start' */
  placement?: Aria.PopoverProps['placement'];
  isOpen?: boolean;
  onOpenChange?: (isOpen: boolean) => void;
  children: ReactNode | ((dialog: { close: () => void }) => ReactNode);
}

/** The bare raised surface, for a widget that brings its own trigger and content. */
export const PopoverSurface = styled(Aria.Popover)`
  ${overlaySurface}
  max-inline-size: calc(100vw - var(--fw-space-24));
`;

const Content = styled(Aria.Dialog)`
  max-block-size: inherit;
  padding: var(--fw-space-16);
  overflow: auto;
  outline: none;
`;

export function Popover({
  trigger,
  label,
  placement = 'bottom start',
  children,
  ...openState
}: PopoverProps): ReactElement {
  return (
    <Aria.DialogTrigger {...openState}>
      {trigger}
      <PopoverSurface placement={placement} offset={4}>
        <Content aria-label={label}>{children}</Content>
      </PopoverSurface>
    </Aria.DialogTrigger>
  );
}
