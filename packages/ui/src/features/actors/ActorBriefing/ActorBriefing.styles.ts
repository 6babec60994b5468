import { styled } from 'styled-components';

export const Sheet = styled.article`
  font: var(--fw-font-table);
  overflow-wrap: break-word;

  a {
    color: inherit;
    text-decoration: none;
  }

  > section {
    margin-block-start: 20px;
  }

  > section:not([data-may-break]) {
    break-inside: avoid;
  }

  > section > * + * {
    margin-block-start: var(--fw-space-8);
  }

  > section > h2 {
    margin: 0;
    padding-block-end: var(--fw-space-4);
    border-block-end: 1px solid var(--fw-divider);
    color: var(--fw-accent);
    font: var(--fw-font-prose);
    font-weight: 600;
    break-after: avoid;
  }

  > section > h3 {
    margin-block: var(--fw-space-16) 0;
    font: inherit;
    font-weight: 600;
    break-after: avoid;
  }

  > section > ul {
    margin-block-end: 0;
    padding-inline-start: var(--fw-space-16);
  }

  > section > dl[data-layout] {
    grid-template-columns: 148px minmax(0, 1fr);
    row-gap: var(--fw-space-4);
  }

  tr {
    break-inside: avoid;
  }

  table :is(th, td):first-child {
    padding-inline-start: 0;
  }
`;

export const Masthead = styled.header`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--fw-space-12) var(--fw-space-16);

  > dl {
    grid-column: 1 / -1;
    padding-block-start: var(--fw-space-12);
    border-block-start: 2px solid var(--fw-text);
  }

  &&& > dl {
    column-gap: var(--fw-space-24);
  }
`;
