import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { tooltipLook } from '../../../primitives/Tooltip/Tooltip';
import { ellipsis, insetFocusRing } from '../../../theme';

export const Nav = styled.nav`
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  inline-size: var(--fw-size-nav-expanded);
  padding: var(--fw-space-8);
  overflow: hidden auto;
  border-inline-end: 1px solid var(--fw-divider);
  background: var(--fw-surface);

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  > button {
    margin: var(--fw-space-4);
  }

  &:dir(rtl) > button svg {
    scale: -1 1;
  }

  &[data-shape='collapsed'] {
    inline-size: var(--fw-size-nav-collapsed);
  }

  &[data-shape='bar'] {
    order: 1;
    inline-size: auto;
    padding: var(--fw-space-4);
    border-inline-end: 0;
    border-block-start: 1px solid var(--fw-divider);

    ul {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
  }
`;

export const Item = styled(Aria.Link)`
  display: flex;
  align-items: center;
  gap: var(--fw-space-12);
  block-size: 36px;
  padding-inline: 11px;
  border-radius: var(--fw-radius);
  color: var(--fw-text-muted);
  font-weight: 500;
  text-decoration: none;
  ${insetFocusRing}

  &[data-hovered] {
    background: var(--fw-hover);
    color: var(--fw-text);
  }

  &[aria-current] {
    background: var(--fw-selected);
    color: var(--fw-accent);
  }

  [data-shape='bar'] & {
    justify-content: center;
    block-size: 44px;
  }
`;

export const Icon = styled.span`
  position: relative;
  display: flex;

  svg {
    inline-size: 18px;
    block-size: 18px;
  }

  svg + svg {
    position: absolute;
    inset-block-start: -5px;
    inset-inline-end: -6px;
    inline-size: 11px;
    block-size: 11px;
    color: var(--fw-warning);
    fill: currentColor;
  }
`;

export const Label = styled.span`
  ${ellipsis}
  flex: 1;
`;

export const CursorLabel = styled.div`
  ${tooltipLook}
  position: fixed;
  z-index: 50;
  white-space: nowrap;
  pointer-events: none;
`;
