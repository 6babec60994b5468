import { useContext, type ReactElement, type ReactNode } from 'react';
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
  outline: none;
`;

const Padded = styled.div`
  max-block-size: inherit;
  padding: var(--fw-space-16);
  overflow: auto;
`;

function Content({ children }: Pick<PopoverProps, 'children'>): ReactElement {
  const state = useContext(Aria.OverlayTriggerStateContext);
  const close = (): void => state?.close();
  return <Padded>{typeof children === 'function' ? children({ close }) : children}</Padded>;
}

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
      {/* The surface is itself the dialog, so that its hidden Dismiss buttons are inside one. */}
      <PopoverSurface placement={placement} offset={4} aria-label={label}>
        <Content>{children}</Content>
      </PopoverSurface>
    </Aria.DialogTrigger>
  );
}
