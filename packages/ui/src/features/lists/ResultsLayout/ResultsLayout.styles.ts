import { styled } from 'styled-components';
import { oneColumn, ResultsColumn } from '../../search/pageLayout';

export const Columns = styled.div`
  display: grid;
  grid-template: auto 1fr / var(--fw-size-filters) minmax(0, 1fr);
  min-block-size: 100%;

  &[data-sidebar='false'] {
    grid-template-columns: minmax(0, 1fr);
  }

  @media ${oneColumn} {
    grid-template: auto auto 1fr / minmax(0, 1fr);
  }
`;

export const Head = styled(ResultsColumn)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding-block-end: var(--fw-space-12);
`;

export const Lead = styled.div`
  display: flex;
  flex: auto;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--fw-space-8);
  min-inline-size: 0;
`;

export const Body = styled(ResultsColumn)`
  padding-block-start: 0;
`;

export const Sidebar = styled.section`
  display: grid;
  grid-area: 1 / 1 / -1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-12);
  padding: var(--fw-space-16);
  padding-block-start: 22px;
  border-inline-end: 1px solid var(--fw-divider);
  background: var(--fw-surface);

  @media ${oneColumn} {
    grid-area: auto;
    margin-block-end: var(--fw-space-12);
    padding-block: var(--fw-space-12);
    border-block: 1px solid var(--fw-divider);
    border-inline-end: 0;
  }

  &[hidden] {
    display: none;
  }
`;
