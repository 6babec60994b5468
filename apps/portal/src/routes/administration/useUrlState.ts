import type { ParameterReader } from '@farwatch/domain';
import { useSearchParams } from 'react-router-dom';

/** A table's state in the URL. Changes replace the history entry, so that Back leaves the page. */
export function useUrlState<State>(
  read: (parameter: ParameterReader) => State,
  write: (state: State) => Record<string, string>,
): [State, (state: State) => void] {
  const [params, setParams] = useSearchParams();
  return [read((name) => params.get(name)), (state) => setParams(write(state), { replace: true })];
}
