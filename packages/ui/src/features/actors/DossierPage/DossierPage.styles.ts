import { styled } from 'styled-components';
import { narrow } from '../../../theme';
import { PanelStack } from '../../lists/panelParts';

export const Page = styled(PanelStack)`
  container-type: inline-size;
  inline-size: 100%;
  max-inline-size: 1680px;
  margin-inline: auto;
  padding: var(--fw-space-24);

  @media ${narrow} {
    padding: var(--fw-space-12);
  }
`;

export const Columns = styled(PanelStack)`
  > :empty {
    display: none;
  }

  @container (min-width: 820px) {
    grid-auto-columns: clamp(300px, 30cqi, 400px);
    grid-auto-flow: column;
  }
`;
