import { css, styled } from 'styled-components';
import { Select } from '../../../primitives';
import { narrow } from '../../../theme';

export const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--fw-space-4);
`;

export const Box = styled.div`
  position: relative;
  display: flex;
  align-items: center;
  gap: 2px;
  block-size: var(--fw-size-control);
  padding-inline-end: 3px;
  border: 1px solid var(--fw-control-border);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);

  &:has(> input:focus) {
    border-color: var(--fw-accent);
    outline: 1px solid var(--fw-accent);
  }

  &&[data-invalid] {
    border-color: var(--fw-danger);
    outline: 1px solid var(--fw-danger);
  }
`;

// A styled generic component forgets its type parameter.
export const ScopeSelect = styled(Select)`
  flex: none;

  && > button {
    min-inline-size: 72px;
    min-block-size: 30px;
    border: 0;
    border-inline-end: 1px solid var(--fw-divider);
    border-radius: 3px;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
    background: var(--fw-canvas);
    font-weight: 500;
  }
` as typeof Select;

export const Input = styled.input`
  flex: 1;
  min-inline-size: 0;
  block-size: 100%;
  padding-inline: var(--fw-space-8);
  border: 0;
  outline: none;
  background: none;
  color: inherit;
  font: var(--fw-font-control);
  text-overflow: ellipsis;

  &::placeholder {
    color: var(--fw-text-muted);
  }
`;

export const underBox = css`
  position: absolute;
  inset-block-start: calc(100% + var(--fw-space-4));
  inset-inline: -1px;
  z-index: 1;

  @media ${narrow} {
    inset-inline-end: -36px;
  }
`;
