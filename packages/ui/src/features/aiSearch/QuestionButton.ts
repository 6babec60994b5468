import { Button } from 'react-aria-components';
import { styled } from 'styled-components';
import { insetFocusRing } from '../../theme';

/** A question to ask with one press, which wraps as a button's label does not. */
export const QuestionButton = styled(Button)`
  ${insetFocusRing}
  min-inline-size: 0;
  padding: 6px var(--fw-space-8);
  border: 0;
  border-radius: var(--fw-radius);
  background: none;
  color: var(--fw-text);
  font: var(--fw-font-table);
  text-align: start;
  overflow-wrap: anywhere;
  cursor: pointer;

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[data-disabled] {
    color: var(--fw-text-muted);
    cursor: default;
  }
`;
