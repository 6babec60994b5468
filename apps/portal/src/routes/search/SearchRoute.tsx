import { permittedSections } from '@farwatch/domain';
import { FederatedResults } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useRowRights } from '../../search/useRowRights';
import { useSearchNavigation } from '../../search/useSearchNavigation';
import { useFederatedResults } from '../../search/useSearchResults';
import { useSession } from '../../session/useSession';

export function SearchRoute(): ReactElement {
  const { shown, run } = useSearchNavigation();
  const term = shown?.term ?? '';
  return (
    <FederatedResults
      {...useRowRights()}
      term={term}
      sections={permittedSections(useSession().ability)}
      results={useFederatedResults(term)}
      onSearch={run}
    />
  );
}
