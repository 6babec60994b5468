import type { ListState } from '@farwatch/domain';

/** A list's state, and how a widget asks for another. */
export interface ListControl {
  readonly state: ListState;
  readonly onChange: (state: ListState) => void;
}
