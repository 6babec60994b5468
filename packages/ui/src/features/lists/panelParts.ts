import { styled } from 'styled-components';

/** A sentence in a flush panel, in place of its rows. */
export const PanelNote = styled.p`
  margin: 0;
  padding: var(--fw-space-16);
  color: var(--fw-text-muted);
  font: var(--fw-font-table);
`;

/** Controls under a flush panel's rows. */
export const PanelFoot = styled.div`
  padding-block: var(--fw-space-8);
  padding-inline: var(--fw-space-16);
  border-block-start: 1px solid var(--fw-divider);
`;

/** Panels one under another. */
export const PanelStack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-16);
  min-inline-size: 0;

  section :where(th, td):first-child:not([data-scroller] *) {
    padding-inline-start: var(--fw-space-16);
  }
`;
