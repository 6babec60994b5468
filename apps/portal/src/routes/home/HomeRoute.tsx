import { useFederatedSearch } from '@farwatch/api-client';
import { paths, permittedSections, redirectFor } from '@farwatch/domain';
import { HomePage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';

export function HomeRoute(): ReactElement {
  const { user, ability } = useSession();
  const sections = permittedSections(ability).filter((id) => !redirectFor(paths[id], ability));
  const overview = useLoadable(useFederatedSearch('*', sections));
  return (
    <HomePage organisationName={user?.organisationName} sections={sections} overview={overview} />
  );
}
