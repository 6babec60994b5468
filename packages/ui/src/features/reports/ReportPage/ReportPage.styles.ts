import { styled } from 'styled-components';
import { Card } from '../../../primitives';
import { narrow } from '../../../theme';
import { PanelStack } from '../../lists/panelParts';
import { ContentsMenu, TableOfContents } from '../TableOfContents/TableOfContents';

const roomForDetails = '(min-width: 820px)';
const roomForContents = '(min-width: 1120px)';

export const Page = styled.div`
  padding: var(--fw-space-24);

  @media screen {
    container-type: inline-size;
  }

  @media ${narrow} {
    padding: var(--fw-space-12);
  }

  @media print {
    padding: 0;
  }
`;

export const Columns = styled(PanelStack)`
  justify-content: center;
  align-items: start;

  @container ${roomForDetails} {
    grid-template: 'text details' auto 'after details' 1fr / minmax(0, 820px) 272px;

    > [data-area='text'] {
      grid-area: text;
    }

    > [data-area='details'] {
      grid-area: details;
    }

    > [data-area='after'] {
      grid-area: after;
    }
  }

  @container ${roomForContents} {
    grid-template:
      'contents text details' auto
      'contents after details' 1fr / minmax(176px, 208px) minmax(0, 820px) 272px;
  }

  section[id] {
    scroll-margin-block-start: var(--fw-space-16);
  }

  @media print {
    display: block;

    > [data-area='after'] {
      display: block;
    }

    section {
      margin-block-start: var(--fw-space-16);
      border: 0;

      && > div {
        padding-inline: 0;
      }

      > :first-child {
        break-after: avoid;
      }
    }
  }
`;

export const Contents = styled(TableOfContents)`
  display: none;

  @container ${roomForContents} {
    position: sticky;
    inset-block-start: var(--fw-space-24);
    display: block;
    grid-area: contents;
    max-block-size: calc(100dvh - 176px);
    overflow-y: auto;
    scrollbar-width: thin;
  }
`;

export const ContentsButton = styled(ContentsMenu)`
  @container ${roomForContents} {
    display: none;
  }
`;

export const Paper = styled(Card)`
  padding: clamp(var(--fw-space-16), 3cqi, 40px);

  > * + * {
    margin-block-start: var(--fw-space-24);
    padding-block-start: var(--fw-space-24);
    border-block-start: 1px solid var(--fw-divider);
  }

  @media print {
    padding: 0;
    border: 0;
  }
`;
