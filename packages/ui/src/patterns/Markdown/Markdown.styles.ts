import { styled } from 'styled-components';
import { focusRing } from '../../theme/mixins';

export const Prose = styled.div`
  min-inline-size: 0;
  font: var(--fw-font-prose);
  overflow-wrap: break-word;

  &[data-size='compact'] {
    font: var(--fw-font-control);
    line-height: 1.55;
  }

  :where(p, ul, ol, blockquote, pre, [data-scroller]) {
    margin-block: 0 1em;
    margin-inline: 0;
  }

  :where(h2, h3, h4, h5, h6) {
    margin-block: 1.6em 0.5em;
    font-size: 1em;
    font-weight: 600;
    line-height: 1.4;
    break-after: avoid;
    scroll-margin-block-start: var(--fw-space-16);
  }

  h2 {
    font-size: 1.25em;
    letter-spacing: -0.01em;
  }

  :where(h4, h5, h6) {
    font-size: 0.9em;
  }

  > :first-child,
  > :first-child > :first-child {
    margin-block-start: 0;
  }

  > :last-child,
  :where(li, blockquote) > :last-child {
    margin-block-end: 0;
  }

  strong {
    font-weight: 600;
  }

  :where(ul, ol) {
    padding-inline-start: 1.6em;
  }

  li.task-list-item {
    list-style: none;
  }

  li {
    margin-block: 0.3em;

    &::marker {
      color: var(--fw-text-muted);
    }
  }

  a {
    color: var(--fw-accent);
    text-decoration: underline;
    text-decoration-thickness: 1px;
    text-underline-offset: 3px;
    ${focusRing}
  }

  a[href*='/cve/']:not([target]) {
    white-space: nowrap;
  }

  a:not(:hover) {
    text-decoration-color: color-mix(in srgb, currentcolor 40%, transparent);
  }

  blockquote {
    padding-inline-start: var(--fw-space-16);
    border-inline-start: 3px solid var(--fw-divider);
    color: var(--fw-text-muted);
  }

  hr {
    margin-block: var(--fw-space-24);
    border: 0;
    border-block-start: 1px solid var(--fw-divider);
  }

  :where(code, [data-address]) {
    font: var(--fw-font-mono);
    font-size: 0.86em;
    line-height: inherit;
  }

  :not(pre) > code {
    padding-block: 1px;
    padding-inline: var(--fw-space-4);
    border-radius: var(--fw-radius);
    background: var(--fw-hover);
  }

  /* An underline would hide the underscores of a query. */
  a:has(> code:only-child) {
    text-decoration: none;

    > code {
      box-shadow: inset 0 0 0 1px color-mix(in srgb, currentcolor 40%, transparent);
      box-decoration-break: clone;
    }

    &:hover > code {
      background: var(--fw-selected);
    }
  }

  [data-address],
  td code {
    overflow-wrap: anywhere;
  }

  :is(td, th) :is(code, [data-address]) {
    font-size: 0.92em;
  }

  /* A cell of wrapping values would otherwise shrink to one letter. */
  @media screen {
    td:has(code, [data-address]) {
      min-inline-size: 20ch;
    }
  }

  :is(td, th, p, li) code [data-address] {
    font: inherit;
  }

  :where(pre, [data-scroller]) {
    overflow-x: auto;
    border: 1px solid var(--fw-divider);
    border-radius: var(--fw-radius);
    font: var(--fw-font-table);
    ${focusRing}
  }

  pre {
    padding: var(--fw-space-12);
    background: var(--fw-canvas);

    code {
      font: var(--fw-font-mono);
    }
  }

  table {
    inline-size: 100%;
    border-collapse: collapse;
  }

  :where(th, td) {
    padding-block: 6px;
    padding-inline: var(--fw-space-12);
    text-align: start;
    vertical-align: top;
  }

  thead {
    background: var(--fw-canvas);
  }

  th {
    font-weight: 600;
  }

  tbody tr {
    border-block-start: 1px solid var(--fw-divider);
    break-inside: avoid;
  }

  [data-omitted-image] {
    color: var(--fw-text-muted);
    font: var(--fw-font-table);

    svg {
      margin-inline-end: var(--fw-space-4);
      vertical-align: -3px;
    }
  }

  [data-anchored] {
    display: flex;
    align-items: baseline;
    gap: var(--fw-space-8);
    margin-block-start: 1.75em;
    break-after: avoid;

    > :first-child {
      min-inline-size: 0;
      margin-block-start: 0;
    }

    > a {
      color: var(--fw-text-muted);
    }

    &:not(:hover) > a:not(:focus-visible) {
      opacity: 0;
    }
  }

  > [data-anchored]:first-child {
    margin-block-start: 0;
  }

  @media print {
    font-size: 10.5pt;
    line-height: 1.5;

    :where(pre, [data-scroller]) {
      overflow: visible;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }

    /* Narrow enough for six columns to fit the paper, and wide enough for a word. */
    tr:not(:has(> :nth-child(7))) > * {
      min-inline-size: 12ch;
    }
  }
`;
