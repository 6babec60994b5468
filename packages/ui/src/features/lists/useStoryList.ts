import { initialListState, type ListKind, type ListState } from '@farwatch/domain';
import { useState } from 'react';
import type { ListControl } from './listControl';

/** Holds a list's state for a story, as the URL does in the portal. */
export function useStoryList(kind: ListKind, initial: Partial<ListState> = {}): ListControl {
  const [state, onChange] = useState({ ...initialListState(kind), ...initial });
  return { state, onChange };
}
