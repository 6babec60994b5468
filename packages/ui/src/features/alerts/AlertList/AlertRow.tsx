import { defang, type Alert } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { alertsStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Badge, Link, Text, VisuallyHidden } from '../../../primitives';

const Row = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding-block: var(--fw-space-8);
  padding-inline: var(--fw-space-32) var(--fw-space-16);
  border-block-start: 1px solid var(--fw-divider);
  overflow-wrap: anywhere;

  &[data-unread='true']::before {
    content: '';
    position: absolute;
    inset-block-start: 12px;
    inset-inline-start: var(--fw-space-16);
    border: 4px solid var(--fw-accent);
    border-radius: 50%;
  }

  &[data-unread='true'] > a {
    font-weight: 600;
  }

  > a {
    justify-self: start;
  }
`;
const Meta = styled(Text)`
  display: flex;
  justify-content: space-between;
  gap: var(--fw-space-8);
`;
const Summary = styled(Text)`
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
`;
const Reasons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--fw-space-4);
  margin-block-start: 2px;

  &:empty {
    display: none;
  }

  > * {
    white-space: normal;
  }
`;

export function AlertRow({ alert, onOpen }: { alert: Alert; onOpen: () => void }): ReactElement {
  const t = useStrings(alertsStrings);
  const { kind, count } = alert;
  const counted = kind === 'report' || kind === 'sighting' ? kind : 'cve';
  return (
    <Row data-unread={!alert.isRead}>
      <Meta forwardedAs="div" size="meta" tone="muted">
        <Text tone={kind === 'kev' ? 'danger' : undefined}>{t(`kind.${kind}`)}</Text>
        {!alert.isRead && <VisuallyHidden>{t('unread')}</VisuallyHidden>}
        <DateText value={alert.createdAt} />
      </Meta>
      <Link href={alert.path} onPress={onOpen}>
        <bdi>{alert.title ?? t(`more.${counted}`, { count })}</bdi>
      </Link>
      {alert.summary && (
        <Summary forwardedAs="p" size="table" tone="muted" dir="auto">
          {alert.summary}
        </Summary>
      )}
      <Reasons>
        {alert.isExposure && (
          <Badge tone="warning">
            {t(alert.isUnconfirmed ? 'reason.unconfirmed' : 'reason.exposure')}
          </Badge>
        )}
        {alert.watched.map((value) => (
          <Badge key={value} tone="warning">
            {t('reason.watched', { value: defang(value) })}
          </Badge>
        ))}
        {alert.searches.map((name) => (
          <Badge key={name}>{t('reason.search', { name })}</Badge>
        ))}
        {alert.isAnnounced && <Badge>{t('reason.announced')}</Badge>}
      </Reasons>
    </Row>
  );
}
