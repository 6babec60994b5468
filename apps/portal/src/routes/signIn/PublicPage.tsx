import { CentredLayout, StartUpScreen, type CentredLayoutProps } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useConfig } from '../../session/useConfig';
import { usePageTitle } from '../../shell/usePageTitle';

/** A page for someone who is not signed in, under the vendor's name. */
export function PublicPage({
  title,
  ...layout
}: CentredLayoutProps & { title: string }): ReactElement {
  const { data: config, isPending } = useConfig('session');
  usePageTitle(title);
  if (isPending) return <StartUpScreen />;
  return (
    <CentredLayout {...layout} vendorName={config?.vendorName} logoUrl={config?.vendorLogoUrl} />
  );
}
