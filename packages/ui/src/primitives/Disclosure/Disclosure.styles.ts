import { css } from 'styled-components';
import { insetFocusRing } from '../../theme/mixins';

export const triggerLook = css`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  inline-size: 100%;
  min-block-size: var(--fw-size-control);
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: var(--fw-font-control);
  font-weight: 600;
  text-align: start;
  cursor: pointer;
  ${insetFocusRing}
  overflow-wrap: anywhere;

  > svg:last-child {
    margin-inline-start: auto;
    color: var(--fw-text-muted);
  }

  &[aria-expanded='true'] > svg:last-child {
    rotate: 180deg;
  }
`;
