import { useId, type ReactElement } from 'react';
import { savedSearchesStrings, useStrings } from '../../i18n';
import { Switch, Text, type SwitchProps } from '../../primitives';

export function NotifySwitch(props: Pick<SwitchProps, 'isSelected' | 'onChange'>): ReactElement {
  const t = useStrings(savedSearchesStrings);
  const id = useId();
  return (
    <div>
      <Switch {...props} aria-describedby={id}>
        {t('notify')}
      </Switch>
      <Text id={id} as="p" size="meta" tone="muted">
        {t('notifyNote')}
      </Text>
    </div>
  );
}
