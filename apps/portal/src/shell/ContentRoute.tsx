import { ContentLayout } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useAreaName, usePageTitle } from './usePageTitle';

export function ContentRoute(): ReactElement {
  usePageTitle(useAreaName());
  return (
    <ContentLayout key={useLocation().pathname}>
      <Outlet />
    </ContentLayout>
  );
}
