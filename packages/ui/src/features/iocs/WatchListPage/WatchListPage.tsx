import { paths, type Loadable, type WatchedIoc } from '@farwatch/domain';
import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, iocWatchStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { ButtonLink, Skeleton, Text } from '../../../primitives';
import { PanelStack } from '../../lists/panelParts';
import { IocFrame } from '../IocFrame';
import { WatchForm, type WatchFormProps } from './WatchForm';
import { WatchList, type WatchListCallbacks } from './WatchList';

/** Each callback rejects with an error whose message is for the user. */
export interface WatchListPageProps extends WatchFormProps, WatchListCallbacks {
  iocs: Loadable<readonly WatchedIoc[]>;
}

const Columns = styled(PanelStack)`
  @media (min-width: 1280px) {
    grid-template-columns: minmax(0, 1fr) 280px;
    align-items: start;
  }
`;

/** The indicators that an organisation watches, with what is known of each today. */
export function WatchListPage({ iocs, onAdd, ...callbacks }: WatchListPageProps): ReactElement {
  const t = useStrings(iocsStrings);
  const watchText = useStrings(iocWatchStrings);
  return (
    <IocFrame
      title={watchText('title')}
      link={
        <ButtonLink href={paths.iocs}>
          <Search />
          {t('title')}
        </ButtonLink>
      }
    >
      <Text as="p" size="table" tone="muted">
        {watchText('intro')}
      </Text>
      <Columns>
        <Loaded value={iocs} skeleton={<Skeleton lines={8} height={32} />}>
          {(all) => <WatchList all={all} {...callbacks} />}
        </Loaded>
        <WatchForm onAdd={onAdd} />
      </Columns>
    </IocFrame>
  );
}
