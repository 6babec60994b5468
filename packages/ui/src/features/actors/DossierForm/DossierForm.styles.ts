import { styled } from 'styled-components';
import { Card } from '../../../primitives';
import { Page } from '../DossierPage/DossierPage.styles';

export const Form = styled(Page)`
  max-inline-size: 1040px;

  && {
    padding-block-end: 0;
  }
`;

export const Fields = styled(Card)`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
  gap: var(--fw-space-16);
`;

/** The revert control shares the label's line. */
export const Slot = styled.div`
  position: relative;
  min-inline-size: 0;

  &[data-wide] {
    grid-column: 1 / -1;
  }

  > [data-revert] {
    position: absolute;
    inset-block-start: -4px;
    inset-inline-end: 0;
    min-block-size: 24px;
    font: var(--fw-font-meta);
  }
`;

export const Group = styled.fieldset`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: start;
  gap: var(--fw-space-8);
  min-inline-size: 0;
  margin: 0;
  padding: 0;
  border: 0;

  > legend {
    margin-block-end: var(--fw-space-4);
    padding: 0;
    font: var(--fw-font-table);
    font-weight: 500;
  }
`;

export const EntryRow = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) auto;
  gap: var(--fw-space-8);
  inline-size: 100%;
`;

export const Controls = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8);
`;

export const SaveBar = styled(Controls)`
  position: sticky;
  inset-block-end: 0;
  padding-block: var(--fw-space-12);
  border-block-start: 1px solid var(--fw-divider);
  background: var(--fw-canvas);

  > [role='alert'] {
    flex-basis: 100%;
  }
`;
