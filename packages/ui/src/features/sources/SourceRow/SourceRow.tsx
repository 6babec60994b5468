import {
  isRunning,
  MOST_SOURCE_MEGABYTES,
  SOURCE_SCHEDULES,
  type LiveSource,
} from '@farwatch/domain';
import { Pencil, RefreshCw, Upload } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { sourcesStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Badge, Button, Heading, IconButton, Select, Switch, Text } from '../../../primitives';
import type { SourceActions } from '../sourceActions';
import { LastRun, RunProblems } from './LastRun';
import { Address, Cell, Details, Line, Row, Schedule } from './SourceRow.styles';
import { useTimeText } from '../../../patterns/DateText/useTimeText';

export interface SourceRowProps {
  source: LiveSource;
  actions: SourceActions;
  onEdit: () => void;
}

const limit = MOST_SOURCE_MEGABYTES;

export function SourceRow({ source, actions, onEdit }: SourceRowProps): ReactElement {
  const t = useStrings(sourcesStrings);
  const timeText = useTimeText();
  const nameId = useId();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);
  const { id, kind, name, address, subscription, nextRunAt } = source;
  const isBusy = isStarting || isRunning(source);

  async function start(call: Promise<string | null>): Promise<void> {
    setRefusal(null);
    setStarting(true);
    setRefusal(await call);
    setStarting(false);
  }

  function upload(file: File | undefined): void {
    if (!file) return;
    if (file.size > limit * 1024 * 1024) setRefusal(t('tooLarge', { file: file.name, limit }));
    else void start(actions.upload(id, file));
  }

  return (
    <Row role="group" aria-labelledby={nameId}>
      <Cell>
        <Line>
          <Heading level={3} id={nameId}>
            {name}
          </Heading>
          {source.tokenHeader && <Badge>{t(kind === 'nvd' ? 'hasKey' : 'hasToken')}</Badge>}
        </Line>
        <span>{t(`about.${kind}`, { subscription })}</span>
        <Address dir="ltr" title={address}>
          {address}
        </Address>
      </Cell>
      <LastRun run={source.lastRun} />
      <Schedule>
        <Switch
          aria-label={t('switchOf', { name })}
          isSelected={source.isEnabled}
          onChange={(isEnabled) => void actions.change(id, { isEnabled }).then(setRefusal)}
        />
        <Select
          label={t('scheduleOf', { name })}
          isLabelHidden
          options={SOURCE_SCHEDULES.map((one) => ({ id: one, label: t(`schedule.${one}`) }))}
          value={source.schedule}
          onChange={(schedule) => void actions.change(id, { schedule }).then(setRefusal)}
        />
        <Text size="meta" tone="muted">
          {nextRunAt
            ? t('nextRun', { time: timeText(nextRunAt) })
            : t(source.isEnabled ? 'nextAfterRun' : 'scheduleOff')}
        </Text>
      </Schedule>
      <Line>
        <Button isPending={isBusy} onPress={() => void start(actions.run(id))}>
          {!isBusy && <RefreshCw />}
          {t('runNow')}
        </Button>
        <FileTrigger onSelect={(files) => upload(files?.[0])}>
          <IconButton label={t('upload', { name })} isDisabled={isBusy}>
            <Upload />
          </IconButton>
        </FileTrigger>
        <IconButton label={t('edit', { name })} onPress={onEdit}>
          <Pencil />
        </IconButton>
      </Line>
      <Details>
        {refusal && <Notice tone="error">{refusal}</Notice>}
        <RunProblems source={source} />
      </Details>
    </Row>
  );
}
