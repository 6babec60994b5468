import type { Figure } from '@farwatch/domain';
import { lazy, Suspense, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { Skeleton, Text } from '../../../primitives';
import { RankedBars } from '../WidgetChart/RankedBars';

export interface ServiceInformationProps {
  /** Markdown. Empty when the vendor has no message. */
  text: string;
  subscriptions: readonly Figure[];
}

const Markdown = lazy(async () => ({
  default: (await import('../../../patterns/Markdown/Markdown')).Markdown,
}));

const Padded = styled.div`
  padding-block-start: var(--fw-space-12);
  padding-inline: var(--fw-space-16);

  &:last-child {
    padding-block-end: var(--fw-space-12);
  }
`;

export function ServiceInformation({ text, subscriptions }: ServiceInformationProps): ReactElement {
  const t = useStrings(dashboardStrings);
  return (
    <>
      <Padded>
        {text ? (
          <Suspense fallback={<Skeleton lines={2} />}>
            <Markdown text={text} size="compact" topLevel={3} />
          </Suspense>
        ) : (
          <Text size="table">{t('noMessage')}</Text>
        )}
      </Padded>
      {subscriptions.length > 0 && (
        <>
          <Padded>
            <Text size="meta" tone="muted">
              {t('subscriptions')}
            </Text>
          </Padded>
          <RankedBars bars={subscriptions} />
        </>
      )}
    </>
  );
}
