import { css } from 'styled-components';

/** Forced colours drop fills and shadows, so whatever is told by a fill alone gets a system colour. */
export const forcedColours = css`
  @media (forced-colors: active) {
    :where(&) :is([data-selected], [aria-current], [aria-selected='true']):not(label, :has(label)) {
      text-decoration: underline 2px;
      text-underline-offset: 4px;
      border-color: Highlight;
    }

    :where(&) :is([role='option'], [role^='menuitem'])[data-focused] {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }

    :where(&) label[data-selected] [data-mark][data-mark] {
      forced-color-adjust: none;
      border-color: Highlight;
      background: Highlight;
      color: HighlightText;
    }

    :where(&) button[data-selected] {
      border-width: 3px;
    }

    :where(&) span[data-tone]:not([data-tone='muted']) {
      outline: 1px solid transparent;
    }
  }
`;

export const reducedMotion = css`
  @media (prefers-reduced-motion: reduce) {
    :where(&) *,
    :where(&) ::before {
      scroll-behavior: auto !important;
      transition: none !important;
    }
  }
`;
