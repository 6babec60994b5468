import { css } from 'styled-components';
import { focusRing } from '../../theme/mixins';

export const buttonLook = css`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-block-size: var(--fw-size-control);
  padding-block: 0;
  padding-inline: var(--fw-space-12);
  border: 1px solid var(--fw-control-border);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
  color: var(--fw-text);
  font: var(--fw-font-control);
  font-weight: 500;
  text-decoration: none;
  cursor: pointer;
  ${focusRing}
  max-inline-size: 100%;

  /* In a table, this would let a column shrink to one letter. */
  &:where(:not(table *)) {
    overflow-wrap: anywhere;
  }

  &[data-variant='quiet'] {
    border-color: transparent;
    background: transparent;
  }

  &[data-hovered],
  &[data-pressed] {
    background: var(--fw-hover);
  }

  &[data-variant='primary'],
  &[data-variant='danger'] {
    border-color: transparent;
    background: var(--fw-accent);
    color: var(--fw-on-accent);
  }

  &[data-variant='primary'][data-hovered] {
    background: var(--fw-accent-hover);
  }

  &[data-variant='danger'] {
    background: var(--fw-danger);
  }

  &[data-size='small'] {
    min-block-size: 24px;
    padding-inline: var(--fw-space-8);
    font-size: 0.8125rem;
  }

  &[data-disabled] {
    opacity: 0.55;
    cursor: default;
  }

  &[data-pending] {
    cursor: progress;
  }
`;
