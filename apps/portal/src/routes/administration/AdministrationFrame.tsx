import {
  administrationLinksFor,
  canOpenSection,
  paths,
  type AdministrationSection,
} from '@farwatch/domain';
import { AdministrationLayout } from '@farwatch/ui';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useSession } from '../../session/useSession';

interface AdministrationFrameProps {
  section: AdministrationSection;
  children: ReactNode;
}

/** Puts a page under Administration's bar, and turns away those whose role lacks its section. */
export function AdministrationFrame({ section, children }: AdministrationFrameProps): ReactElement {
  const { role } = useSession();
  // Contributors publish too, from outside Administration.
  if (section !== 'publishing' && !canOpenSection(role, section)) {
    return <Navigate to={paths.administration} replace />;
  }
  return (
    <AdministrationLayout links={administrationLinksFor(role)} current={section}>
      {children}
    </AdministrationLayout>
  );
}

/** The route of a page that fetches nothing until the role is known to have its section. */
export function framed(section: AdministrationSection, Page: ComponentType): ComponentType {
  return function FramedRoute(): ReactElement {
    return (
      <AdministrationFrame section={section}>
        <Page />
      </AdministrationFrame>
    );
  };
}
