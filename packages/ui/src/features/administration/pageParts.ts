import { styled } from 'styled-components';
import { Card } from '../../primitives';
import { narrow } from '../../theme';

/** A table that the page's own title names. */
export const TableCard = styled(Card)`
  padding: 0;

  :where(th, td):first-child {
    padding-inline-start: var(--fw-space-16);
  }
`;

/** A second line in a table's cell. */
export const Under = styled.div`
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
`;

/** A cell's long text, which wraps instead of widening the table. */
export const Wrapped = styled.div`
  min-inline-size: 11rem;
  max-inline-size: 34rem;
  overflow-wrap: anywhere;

  @media ${narrow} {
    inline-size: max-content;
    min-inline-size: 0;
    max-inline-size: 17rem;
    white-space: normal;
  }
`;

export const Unbroken = styled.div`
  white-space: nowrap;
`;

/** Buttons at the end of a table's row. */
export const RowButtons = styled.div.attrs<{ 'data-actions'?: true }>({ 'data-actions': true })`
  display: flex;
  gap: var(--fw-space-4);
  inline-size: max-content;
  margin-inline-start: auto;
`;
