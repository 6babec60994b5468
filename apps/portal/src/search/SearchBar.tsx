import { permittedScopes, scopeAt, searchBarMachine, searchProblem } from '@farwatch/domain';
import { GlobalSearchBar, type ValuePrefix } from '@farwatch/ui';
import { useMachine } from '@xstate/react';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../session/useSession';
import { useRecentSearches } from './useRecentSearches';
import { useSearchNavigation } from './useSearchNavigation';
import { useFederatedResults } from './useSearchResults';
import { useSuggestedValues } from './useSuggestedValues';

export function SearchBar(): ReactElement {
  const { pathname } = useLocation();
  const scopes = permittedScopes(useSession().ability);
  const { shown, run, clear } = useSearchNavigation();
  const [recent, remember] = useRecentSearches();
  const [valuePrefix, setValuePrefix] = useState<ValuePrefix | null>(null);

  const routeScope = scopes.find((scope) => scope === scopeAt(pathname)) ?? 'all';
  const routeTerm = shown?.term ?? null;
  const [bar, send] = useMachine(
    searchBarMachine.provide({
      actions: {
        search(_, search) {
          remember(search);
          run(search);
        },
        clear: (_, { scope }) => clear(scope),
      },
    }),
    { input: { scope: routeScope, term: routeTerm ?? '' } },
  );
  const { scope, term, problem } = bar.context;
  const values = useSuggestedValues(scope, valuePrefix);

  useLayoutEffect(() => {
    send({ type: 'routed', scope: routeScope, term: routeTerm });
  }, [send, pathname, routeScope, routeTerm]);

  // The page's own query, read from the cache. Elsewhere its term is empty, and nothing is sent.
  const federated = useFederatedResults(shown?.scope === 'all' ? shown.term : '');
  const isUnreadable = shown !== null && shown.term !== '' && searchProblem(shown) !== null;
  const hasFailed = isUnreadable || federated.status === 'error';
  const isSettled = bar.matches('settled');
  useEffect(() => {
    send({ type: hasFailed ? 'failed' : 'recovered' });
  }, [send, hasFailed, isSettled]);

  return (
    <GlobalSearchBar
      {...{ scopes, problem, values }}
      search={{ scope, term }}
      hasFailed={bar.matches('failed')}
      recent={recent.filter((search) => scopes.includes(search.scope))}
      onValuePrefixChange={setValuePrefix}
      onTermChange={(typed) => send({ type: 'typed', term: typed })}
      onScopeChange={(chosen) => send({ type: 'scopeChosen', scope: chosen })}
      onSubmit={(search) => send({ type: 'submitted', search })}
      onClear={() => send({ type: 'cleared' })}
    />
  );
}
