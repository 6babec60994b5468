import { styled } from 'styled-components';

export const ScreenOnly = styled.div`
  display: contents;

  @media print {
    display: none;
  }
`;

export const PrintOnly = styled.div`
  display: none;

  @media print {
    display: contents;
  }
`;
