import type { ReactElement } from 'react';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Panel, Text } from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { Stack } from '../aiLayout';

export interface AiConsentProps {
  vendorName: string;
  /** The user said no before. */
  wasRefused: boolean;
  /** A question waits for the decision. */
  hasQuestion: boolean;
  onDecide: (consent: boolean) => void;
}

export function AiConsent({
  vendorName,
  wasRefused,
  hasQuestion,
  onDecide,
}: AiConsentProps): ReactElement {
  const t = useStrings(aiSearchStrings);
  return (
    <Panel title={t(wasRefused ? 'consent.refusedTitle' : 'consent.title')}>
      <Stack>
        <Text as="p">{t('consent.sent', { vendor: vendorName })}</Text>
        <Text as="p">{t('consent.kept')}</Text>
        {hasQuestion && <Notice>{t('consent.held')}</Notice>}
        <Controls>
          <Button variant="primary" onPress={() => onDecide(true)}>
            {t('consent.agree')}
          </Button>
          {!wasRefused && <Button onPress={() => onDecide(false)}>{t('consent.refuse')}</Button>}
        </Controls>
      </Stack>
    </Panel>
  );
}
