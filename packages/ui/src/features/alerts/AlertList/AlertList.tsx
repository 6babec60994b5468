import { paths, type Alert, type Inbox, type Loadable } from '@farwatch/domain';
import { BellOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { alertsStrings, useStrings } from '../../../i18n';
import { EmptyState, Loaded } from '../../../patterns';
import { Button, Heading, Link } from '../../../primitives';
import { AlertRow } from './AlertRow';

export interface AlertListProps {
  inbox: Loadable<Inbox>;
  /** The user follows an alert's link. */
  onOpen: (alert: Alert) => void;
  onMarkAllRead: () => void;
  onShowOlder: () => void;
  /** The user follows the link to the settings. */
  onOpenSettings?: () => void;
}

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  inline-size: 400px;
  max-inline-size: 100%;

  > ul {
    margin-block: 0;
    margin-inline: calc(-1 * var(--fw-space-16));
    padding: 0;
    list-style: none;
  }
`;
const Head = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-12);
  font: var(--fw-font-table);

  > :first-child {
    flex: auto;
  }
`;

export function AlertList({ inbox, onOpen, ...actions }: AlertListProps): ReactElement {
  const t = useStrings(alertsStrings);
  return (
    <Root>
      <Head>
        <Heading level={2} size="small">
          {t('title')}
        </Heading>
        {inbox.status === 'ready' && inbox.data.totalCount > 0 && (
          <Button variant="quiet" size="small" onPress={actions.onMarkAllRead}>
            {t('markAllRead')}
          </Button>
        )}
        <Link href={paths.alertSettings} onPress={actions.onOpenSettings}>
          {t('settingsLink')}
        </Link>
      </Head>
      <Loaded value={inbox}>
        {({ alerts, totalCount }) =>
          totalCount === 0 ? (
            <EmptyState
              icon={<BellOff />}
              title={t('empty.title')}
              description={t('empty.description')}
            />
          ) : (
            <>
              <ul>
                {alerts.map((alert) => (
                  <AlertRow key={alert.id} alert={alert} onOpen={() => onOpen(alert)} />
                ))}
              </ul>
              {alerts.length < totalCount && (
                <Button onPress={actions.onShowOlder}>{t('showOlder')}</Button>
              )}
            </>
          )
        }
      </Loaded>
    </Root>
  );
}
