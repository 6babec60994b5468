import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { controlBox } from '../../theme/mixins';

/** The box of a field whose entries stand as chips before its input. */
export const ChipBox = styled.div`
  ${controlBox}
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-4);
  padding: 3px;

  &:has(input:focus) {
    outline: 2px solid var(--fw-accent);
    outline-offset: 1px;
  }
`;

export const ChipBoxInput = styled(Aria.Input)`
  flex: 1 1 64px;
  min-inline-size: 0;
  block-size: 24px;
  padding-block: 0;
  padding-inline: var(--fw-space-4);
  border: 0;
  outline: none;
  background: none;
  color: inherit;
  font: inherit;

  /* While empty, it fits beside the last chip instead of taking a blank line. */
  @supports (field-sizing: content) {
    flex-basis: auto;
    min-inline-size: 24px;
    field-sizing: content;
  }

  &::placeholder {
    color: var(--fw-text-muted);
  }
`;
