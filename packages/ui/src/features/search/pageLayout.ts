import { styled } from 'styled-components';
import { narrow } from '../../theme';

/** Below this width there is no room for a sidebar beside the results. */
export const oneColumn = '(max-width: 1023px)';

/** The padded column of a page of results. */
export const ResultsColumn = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-12);
  padding-block: var(--fw-space-16) var(--fw-space-32);
  padding-inline: var(--fw-space-24);

  @media ${narrow} {
    padding-inline: var(--fw-space-12);
  }
`;

/** A title with its count beside it. */
export const TitleRow = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--fw-space-12);
  min-inline-size: 0;
  overflow-wrap: anywhere;
`;
