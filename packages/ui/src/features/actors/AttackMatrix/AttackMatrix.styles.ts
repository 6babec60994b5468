import { css, styled } from 'styled-components';
import { Link } from '../../../primitives';
import { insetFocusRing } from '../../../theme';

export const Columns = styled.div`
  position: relative;
  display: grid;
  grid-auto-columns: minmax(128px, 200px);
  grid-auto-flow: column;
  grid-template-rows: auto 1fr;
  gap: var(--fw-space-4);
  margin-inline: var(--fw-space-16);
  padding-block: var(--fw-space-12);
  overflow-x: auto;
  font: var(--fw-font-meta);
  ${insetFocusRing}

  h3 {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: var(--fw-space-4);
    margin: 0;
    padding: var(--fw-space-4) 6px;
    border-block-end: 2px solid var(--fw-text);
    font: inherit;
    font-weight: 600;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--fw-space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }
`;

const shading = css`
  border: 1px solid transparent;
  border-radius: var(--fw-radius);
  background: var(--fw-selected);

  &[data-reports-only] {
    border: 1px dashed var(--fw-control-border);
    background: none;
  }
`;

export const Cell = styled(Link)`
  ${shading}
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--fw-space-4) 6px;
  overflow-wrap: break-word;

  && {
    color: var(--fw-text);
    text-decoration: none;
  }

  &[data-hovered] {
    border-color: var(--fw-accent);
  }

  small {
    color: var(--fw-text-muted);
    font-size: 0.6875rem;
  }

  b {
    color: var(--fw-accent);
    font-weight: 600;
    white-space: nowrap;
  }
`;

export const Legend = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-4) var(--fw-space-16);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);

  > p {
    flex-basis: 100%;
    margin: 0;
  }
`;

export const Swatch = styled.span`
  ${shading}
  display: inline-block;
  inline-size: 14px;
  block-size: 14px;
  margin-inline-end: 6px;
  vertical-align: -3px;
`;
