import { styled } from 'styled-components';
import { EmptyState } from '../../../patterns';

/** All that a `CentredLayout` holds, whose card has the padding. */
export const CentredMessage = styled(EmptyState)`
  padding: 0;
`;
