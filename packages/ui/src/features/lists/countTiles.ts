import { ToggleButton } from 'react-aria-components';
import { styled } from 'styled-components';
import { focusRing } from '../../theme';

export const CountTiles = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--fw-space-8);
`;

/** A count above its name, which narrows a list to what it counts. */
export const CountTile = styled(ToggleButton)`
  display: grid;
  flex: 1 1 104px;
  align-content: start;
  padding: var(--fw-space-8) var(--fw-space-12);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
  color: var(--fw-text-muted);
  text-align: start;
  ${focusRing}

  &:not([data-disabled]) {
    cursor: pointer;
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[data-selected] {
    border-color: var(--fw-accent);
    background: var(--fw-selected);
  }
`;
