import { useManagedOrganisation } from '@farwatch/api-client';
import type { ManagedOrganisation } from '@farwatch/domain';
import { LoadedSection, NotFoundPage } from '@farwatch/ui';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { AdministrationFrame } from './AdministrationFrame';

interface WithOrganisationProps {
  children: (organisation: ManagedOrganisation) => ReactNode;
}

/** A page about the organisation that the address names. */
export function WithOrganisation({ children }: WithOrganisationProps): ReactElement {
  const query = useManagedOrganisation(useParams().org_id ?? '');
  const organisation = useLoadable(query);
  return (
    <AdministrationFrame section="organisations">
      {query.error?.code === 'NOT_FOUND' ? (
        <NotFoundPage />
      ) : (
        <LoadedSection value={organisation}>{children}</LoadedSection>
      )}
    </AdministrationFrame>
  );
}
