import { styled } from 'styled-components';
import { narrow } from '../../../theme';

/** The padded column of a page that has no tabs. */
export const Page = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
  max-inline-size: 1280px;
  margin-inline: auto;
  padding: var(--fw-space-24);

  @media ${narrow} {
    padding: var(--fw-space-16);
  }
`;
