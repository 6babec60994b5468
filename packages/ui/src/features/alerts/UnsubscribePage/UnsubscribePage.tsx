import { paths } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { alertsStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Heading, Link, Text } from '../../../primitives';

export interface UnsubscribePageProps {
  /** @default false */
  isDone?: boolean;
  /** Why the last attempt failed. */
  failure?: string | null;
  onConfirm: () => void;
}

const Root = styled.div`
  display: grid;
  gap: var(--fw-space-16);

  > h1 + p {
    margin-block-start: calc(-1 * var(--fw-space-12));
  }

  > button {
    min-block-size: 36px;
  }

  > a {
    justify-self: center;
  }
`;

export function UnsubscribePage({
  isDone,
  failure,
  onConfirm,
}: UnsubscribePageProps): ReactElement {
  const t = useStrings(alertsStrings);
  return (
    <Root>
      <Heading level={1}>{t('unsubscribe.title')}</Heading>
      <Text as="p" tone="muted">
        {t('unsubscribe.question')}
      </Text>
      {failure && <Notice tone="error">{failure}</Notice>}
      {isDone ? (
        <Notice tone="success">{t('unsubscribe.done')}</Notice>
      ) : (
        <Button variant="primary" onPress={onConfirm}>
          {t('unsubscribe.confirm')}
        </Button>
      )}
      <Link href={paths.alertSettings}>{t('unsubscribe.settings')}</Link>
    </Root>
  );
}
