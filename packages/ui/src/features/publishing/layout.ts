import { styled } from 'styled-components';

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-16);
  overflow-wrap: anywhere;

  &[data-gap='small'] {
    gap: var(--fw-space-8);
  }
`;

/** Its first child takes the room that the others leave. */
export const Bar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8);

  > :first-child {
    flex: auto;
    min-inline-size: 0;
  }
`;

/** As many fields in a row as fit. */
export const FieldRow = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(180px, 100%), 1fr));
  gap: var(--fw-space-16);
`;
