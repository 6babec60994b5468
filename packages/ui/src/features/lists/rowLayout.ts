import { styled } from 'styled-components';
import { focusRing } from '../../theme';

/** One result in a list. Neighbours are parted by a hairline. */
export const Row = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding-block: var(--fw-space-12);
  padding-inline: var(--fw-space-16);
  overflow-wrap: anywhere;

  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }
`;

export const RowHead = styled.div`
  display: flex;
  align-items: flex-start;
  justify-content: space-between;
  gap: var(--fw-space-8);
`;

export const RowTitle = styled.h3`
  min-inline-size: 0;
  margin: 0;
  font: var(--fw-font-control);
  font-size: 0.9375rem;
  font-weight: 600;
`;

export const RowFacts = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-4) var(--fw-space-12);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);

  > * {
    max-inline-size: 100%;
  }
`;

/** Reads as a link, and changes what is shown in place. */
export const TextButton = styled.button.attrs({ type: 'button' })`
  padding: 0;
  border: 0;
  border-radius: 2px;
  background: none;
  color: var(--fw-accent);
  font: inherit;
  text-align: start;
  cursor: pointer;
  ${focusRing}

  &:hover {
    text-decoration: underline;
  }
`;

/** Cards fill the row, in as many columns as fit. */
export const CardGrid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 288px), 1fr));
  gap: var(--fw-space-12);
`;

/** A bordered surface for rows or a table. */
export const Sheet = styled.div`
  min-inline-size: 0;
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
`;

/** Weight sets the link apart from the nicknames beside it, which colour alone would not. */
export const NicknamedTitle = styled(RowTitle)`
  font-weight: 400;

  a {
    font-weight: 600;
  }
`;
