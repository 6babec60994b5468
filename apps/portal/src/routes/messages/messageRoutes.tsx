import { paths } from '@farwatch/domain';
import { CentredLayout, MaintenancePage, NotFoundPage, NotYetPage, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useSession } from '../../session/useSession';
import { useAreaName, usePageTitle } from '../../shell/usePageTitle';

export const NotFoundRoute = NotFoundPage;

export function NotYetRoute(): ReactElement {
  const { ability } = useSession();
  return <NotYetPage areaName={useAreaName()} canResearch={ability.can('view', 'report')} />;
}

export function MaintenanceRoute(): ReactElement {
  usePageTitle(useStrings('shell')('maintenance.title'));
  return (
    <CentredLayout>
      <MaintenancePage />
    </CentredLayout>
  );
}

function publicNotYetRoute(area: 'twoFactor' | 'resetPassword' | 'registration') {
  return function PublicNotYetRoute(): ReactElement {
    const navigate = useNavigate();
    const areaName = useStrings('shell')(`area.${area}`);
    usePageTitle(areaName);
    return (
      <CentredLayout onClose={() => void navigate(paths.login)}>
        <NotYetPage areaName={areaName} canResearch={false} />
      </CentredLayout>
    );
  };
}

export const TwoFactorRoute = publicNotYetRoute('twoFactor');
export const ResetPasswordRoute = publicNotYetRoute('resetPassword');
export const RegistrationRoute = publicNotYetRoute('registration');
