import { styled } from 'styled-components';
import { insetFocusRing } from '../../theme';

/** A row of the grid with its gap, and so also one row of a list inside a widget. */
export const ROW_PX = 48;
export const GAP_PX = 16;

/** How many rows a widget of this height has between its head and its foot. */
export const rowsIn = (height: number): number => height - 2;

/** For content of any length. It keeps to the widget's height, which the card gives as `--body`. */
export const Scroller = styled.div.attrs({ tabIndex: 0, role: 'group' })`
  position: relative;
  max-block-size: var(--body);
  overflow: auto;
  scrollbar-width: thin;
  ${insetFocusRing}
`;

export const BareList = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;
`;

/** Small facts in a line, with a dot between each two. */
export const Facts = styled.div`
  min-inline-size: 0;
  overflow: hidden;
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  text-overflow: ellipsis;
  white-space: nowrap;

  > * + *::before {
    content: '·' / '';
    margin-inline: 6px;
  }
`;

/** Cut off after `--lines` lines. */
export const Clamped = styled.p`
  display: -webkit-box;
  margin: 0;
  overflow: hidden;
  color: var(--fw-text-muted);
  font: var(--fw-font-table);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
`;
