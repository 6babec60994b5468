import { ALERT_DELIVERIES, DIGEST_HOUR, type AlertSettings, type Loadable } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { alertsStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Panel, Select, Switch, Text } from '../../../primitives';

export interface AlertSettingsFormProps {
  settings: Loadable<AlertSettings>;
  /** Each change is saved by itself. */
  onChange: (changes: Partial<AlertSettings>) => void;
}

const TOPICS = ['wantsAnnouncements', 'wantsWatched', 'wantsExposure'] as const;

const Fields = styled.div`
  display: grid;
  justify-items: start;
  gap: var(--fw-space-16);

  fieldset {
    display: grid;
    gap: var(--fw-space-8);
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-block-end: var(--fw-space-8);
    padding: 0;
    font-weight: 500;
  }
`;

export function AlertSettingsForm({ settings, onChange }: AlertSettingsFormProps): ReactElement {
  const t = useStrings(alertsStrings);
  const time = `${String(DIGEST_HOUR).padStart(2, '0')}:00`;
  return (
    <Panel title={t('settings.title')}>
      <Loaded value={settings}>
        {(chosen) => (
          <Fields>
            <Text as="p" tone="muted">
              {t('settings.intro')}
            </Text>
            <Select
              label={t('settings.delivery')}
              options={ALERT_DELIVERIES.map((id) => ({ id, label: t(`settings.${id}`, { time }) }))}
              value={chosen.delivery}
              onChange={(delivery) => onChange({ delivery })}
            />
            <fieldset>
              <legend>{t('settings.topics')}</legend>
              {TOPICS.map((topic) => (
                <Switch
                  key={topic}
                  isSelected={chosen[topic]}
                  onChange={(isOn) => onChange({ [topic]: isOn })}
                >
                  {t(`settings.${topic}`)}
                </Switch>
              ))}
            </fieldset>
          </Fields>
        )}
      </Loaded>
    </Panel>
  );
}
