import { ContentLayout } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useAreaName, usePageTitle } from './usePageTitle';

export function ContentRoute(): ReactElement {
  const areaName = useAreaName();
  const [heading, setHeading] = useState<string | null>(null);
  usePageTitle(heading ?? areaName);
  return (
    <ContentLayout key={useLocation().pathname} onHeadingChange={setHeading}>
      <Outlet />
    </ContentLayout>
  );
}
