import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { css, styled } from 'styled-components';

export interface TooltipProps {
  text: string;
  /** @default 'bottom' */
  placement?: Aria.TooltipProps['placement'];
  /** A button or a link. */
  children: ReactElement;
}

export const tooltipLook = css`
  max-inline-size: 320px;
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-8);
  border-radius: var(--fw-radius);
  background: var(--fw-text);
  box-shadow: var(--fw-shadow);
  color: var(--fw-surface);
  font: var(--fw-font-meta);
  overflow-wrap: anywhere;
`;

const Bubble = styled(Aria.Tooltip)`
  ${tooltipLook}
`;

export function Tooltip({ text, placement = 'bottom', children }: TooltipProps): ReactElement {
  return (
    <Aria.TooltipTrigger delay={500} closeDelay={100}>
      {children}
      <Bubble placement={placement} offset={6}>
        {text}
      </Bubble>
    </Aria.TooltipTrigger>
  );
}
