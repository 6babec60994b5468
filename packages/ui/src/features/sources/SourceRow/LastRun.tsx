import type { LiveSource, SourceRun } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { sourcesStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Badge, Disclosure, Spinner, Text } from '../../../primitives';
import { Cell, Line } from './SourceRow.styles';
import { useTimeText } from '../../../patterns/DateText/useTimeText';

const TONES = {
  never: 'none',
  running: 'accent',
  failed: 'danger',
  partial: 'warning',
  succeeded: 'success',
} as const;

function statusOf(run: SourceRun | null): keyof typeof TONES {
  if (!run) return 'never';
  if (!run.endedAt) return 'running';
  if (run.error) return 'failed';
  return run.rejected > 0 ? 'partial' : 'succeeded';
}

export function LastRun({ run }: { run: SourceRun | null }): ReactElement {
  const t = useStrings(sourcesStrings);
  const timeText = useTimeText();
  const status = statusOf(run);
  const { added = 0, updated = 0, unchanged = 0 } = run ?? {};
  return (
    <Cell>
      <Line>
        <span role="status">
          <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
        </span>
        {run && <Text tone="muted">{timeText(run.endedAt ?? run.startedAt)}</Text>}
        {status === 'running' && <Spinner label={t('status.running')} />}
      </Line>
      {added + updated + unchanged > 0 ? (
        <span>{t('counts', { added, updated, unchanged })}</span>
      ) : (
        (status === 'succeeded' && t('nothingNew')) || (status === 'running' && t('nothingYet'))
      )}
      {run?.file && (
        <Text size="meta" tone="muted">
          {t('uploaded', { file: run.file })}
        </Text>
      )}
    </Cell>
  );
}

export function RunProblems({ source }: { source: LiveSource }): ReactElement | null {
  const t = useStrings(sourcesStrings);
  const timeText = useTimeText();
  const { lastRun: run, currentTo } = source;
  if (!run) return null;
  const unlisted = run.rejected - run.rejections.length;
  return (
    <>
      {run.error && (
        <Notice tone="error">
          <div>{run.error}</div>
          {currentTo && !run.file && t('currentTo', { time: timeText(currentTo) })}
        </Notice>
      )}
      {run.rejected > 0 && (
        <Disclosure level={4} title={t('rejected', { count: run.rejected })}>
          <ul>
            {run.rejections.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
            {unlisted > 0 && <li>{t('moreRejected', { count: unlisted })}</li>}
          </ul>
        </Disclosure>
      )}
    </>
  );
}
