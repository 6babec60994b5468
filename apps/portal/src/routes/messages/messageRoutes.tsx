import { NotFoundPage, NotYetPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useSession } from '../../session/useSession';
import { useAreaName } from '../../shell/usePageTitle';

export const NotFoundRoute = NotFoundPage;

export function NotYetRoute(): ReactElement {
  const { ability } = useSession();
  return <NotYetPage areaName={useAreaName()} canResearch={ability.can('view', 'report')} />;
}
