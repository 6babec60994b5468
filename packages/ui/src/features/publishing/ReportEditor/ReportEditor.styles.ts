import { styled } from 'styled-components';
import { oneColumn } from '../../search/pageLayout';
import { Stack } from '../layout';

export const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 340px;
  align-items: start;
  gap: var(--fw-space-16);

  > [hidden] {
    display: none;
  }

  > :last-child {
    position: sticky;
    inset-block-start: var(--fw-space-16);
  }

  @media ${oneColumn} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

export const Outcome = styled(Stack)`
  padding-block-start: var(--fw-space-12);
  border-block-start: 1px solid var(--fw-divider);
`;
