import { css } from 'styled-components';

/** Below this width a layout has one column. Use as `@media ${narrow} { … }`. */
export const narrow = '(max-width: 767px)';

export const focusRing = css`
  outline: none;

  &[data-focus-visible],
  &:focus-visible {
    outline: 2px solid var(--fw-accent);
    outline-offset: 1px;
  }
`;

/** For an element whose parent would clip a ring drawn outside it. */
export const insetFocusRing = css`
  outline: none;

  &[data-focus-visible],
  &:focus-visible {
    outline: 2px solid var(--fw-accent);
    outline-offset: -2px;
  }
`;

export const ellipsis = css`
  min-inline-size: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export const overlaySurface = css`
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-raised);
  box-shadow: var(--fw-shadow);
  color: var(--fw-text);
`;

/** A row of a menu or a list box. */
export const optionRow = css`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  min-block-size: var(--fw-size-control);
  padding-inline: var(--fw-space-8);
  border-radius: var(--fw-radius);
  color: var(--fw-text);
  font: var(--fw-font-control);
  text-decoration: none;
  cursor: pointer;
  ${insetFocusRing}

  &[data-focused] {
    background: var(--fw-hover);
  }

  &[data-selected] {
    background: var(--fw-selected);
  }

  &[data-disabled] {
    color: var(--fw-text-muted);
    cursor: default;
  }
`;

/** The box of a text input or a select. */
export const controlBox = css`
  min-block-size: var(--fw-size-control);
  padding-inline: var(--fw-space-8);
  border: 1px solid var(--fw-control-border);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
  color: var(--fw-text);
  font: var(--fw-font-control);
  ${focusRing}

  &::placeholder {
    color: var(--fw-text-muted);
  }

  &[data-invalid] {
    border-color: var(--fw-danger);
  }

  &[data-disabled] {
    opacity: 0.55;
  }
`;
