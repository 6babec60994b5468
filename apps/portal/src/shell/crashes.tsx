import { StartUpScreen } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { Crash } from '../failures/Crash';
import { Themed } from './PortalRoot';

export function PageCrash(): ReactElement {
  return <Crash level={1} />;
}

export function PortalCrash(): ReactElement {
  return (
    <Themed>
      <StartUpScreen>
        <PageCrash />
      </StartUpScreen>
    </Themed>
  );
}
