import { createGlobalStyle } from 'styled-components';

/** For a host that gives Farwatch the whole window. Nothing else in this package is global. */
export const PageStyles = createGlobalStyle`
  body {
    margin: 0;
  }

  /* Printed text is dark in either theme. */
  @media print {
    :root {
      color-scheme: light;
    }
  }
`;
