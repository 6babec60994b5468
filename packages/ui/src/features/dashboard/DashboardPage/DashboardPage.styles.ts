import { DASHBOARD_COLUMNS } from '@farwatch/domain';
import { styled } from 'styled-components';
import { narrow, overlaySurface } from '../../../theme';
import { Page } from '../../shell/layouts/Page';
import { GAP_PX, ROW_PX } from '../widgetParts';
import { DragHandle } from './DragHandle';

export const WidePage = styled(Page)`
  max-inline-size: 1680px;
  padding-block-start: var(--fw-space-16);
`;

export const Toolbar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8);

  h1 {
    flex: auto;
  }

  @media ${narrow} {
    gap: var(--fw-space-4);

    && button {
      padding-inline: var(--fw-space-8);
    }

    button:not([aria-label]) svg {
      display: none;
    }
  }

  @media print {
    button {
      display: none;
    }
  }
`;

export const Measured = styled.div`
  container: dashboard / inline-size;
`;

export const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(${DASHBOARD_COLUMNS}, minmax(0, 1fr));
  grid-auto-rows: minmax(${ROW_PX - GAP_PX}px, auto);
  gap: ${GAP_PX}px;

  @container dashboard (width < 600px) {
    display: flex;
    flex-direction: column;
    gap: var(--fw-space-12);
  }
`;

export const Cell = styled.div`
  position: relative;
  display: grid;
  grid-area: span var(--height) / span var(--width);
  grid-template-columns: minmax(0, 1fr);
  border-radius: var(--fw-radius);
  outline: none;
  scroll-margin-block: var(--fw-space-48);
  break-inside: avoid;

  @container dashboard (width < 900px) {
    grid-column: span ${DASHBOARD_COLUMNS};

    &[data-paired='true'] {
      grid-column: span ${DASHBOARD_COLUMNS / 2};
    }
  }

  &[data-state='lifted'] {
    z-index: 2;
    box-shadow: var(--fw-shadow);
    opacity: 0.9;
  }

  &[data-state='target'] {
    outline: 2px dashed var(--fw-accent);
    outline-offset: 3px;
  }
`;

export const Grip = styled(DragHandle)`
  margin-inline: calc(-1 * var(--fw-space-8)) var(--fw-space-4);
  cursor: grab;
`;

export const Corner = styled(DragHandle)`
  position: absolute;
  inset-block-end: -12px;
  inset-inline-end: -10px;
  z-index: 1;
  cursor: nwse-resize;

  &:dir(rtl) {
    scale: -1 1;
    cursor: nesw-resize;
  }
`;

export const FloatingBar = styled.div`
  ${overlaySurface}
  position: sticky;
  inset-block-end: var(--fw-space-16);
  z-index: 3;
  display: flex;
  align-items: center;
  justify-self: center;
  gap: var(--fw-space-12);
  padding-block: var(--fw-space-8);
  padding-inline: var(--fw-space-16) var(--fw-space-8);
  overflow-wrap: anywhere;
`;
