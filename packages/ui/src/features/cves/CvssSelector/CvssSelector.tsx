import {
  bandAround,
  boundsOf,
  readScoreRange,
  replaceFilters,
  scoreFilter,
} from '@farwatch/domain';
import { useId, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { cveListStrings, useStrings } from '../../../i18n';
import { Button, Text, TextField, ToggleButtonGroup } from '../../../primitives';
import type { ListControl } from '../../lists/listControl';
import { ScoreSlider } from './ScoreSlider';

export interface CvssSelectorProps {
  list: ListControl;
}

const KEY = 'cvss_score';
const ENDS = { range: ['start', 'end'], band: ['score'] } as const;
const OPEN = { start: 0, end: 10, score: 5 };

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  padding-block: var(--fw-space-4) var(--fw-space-12);

  > :first-child {
    justify-self: start;
  }
`;
const Fields = styled.div`
  display: flex;
  align-items: end;
  gap: var(--fw-space-8);

  > div {
    flex: 1;
    min-inline-size: 0;
  }
`;

function typedOf(value?: string): Record<'start' | 'end', string> {
  const bounds = boundsOf(value);
  return { start: bounds?.from ?? '', end: bounds?.to ?? '' };
}

/** Filters by a range of scores, or by the band around one. */
export function CvssSelector({ list: { state, onChange } }: CvssSelectorProps): ReactElement {
  const t = useStrings(cveListStrings);
  const messageId = useId();
  const applied = state.filters.find(({ key }) => key === KEY)?.value;
  const [mode, setMode] = useState<keyof typeof ENDS>('range');
  const [typed, setTyped] = useState({ ...typedOf(applied), score: '' });
  const [problem, setProblem] = useState<'characters' | 'range' | null>(null);
  const [followed, setFollowed] = useState(applied);
  if (followed !== applied) {
    setFollowed(applied);
    setTyped({ ...typedOf(applied), score: applied ? typed.score : '' });
    setProblem(null);
  }

  const ends = ENDS[mode];
  const scoreAt = (end: keyof typeof OPEN): number => {
    const reading = typed[end].trim() ? readScoreRange(typed[end], typed[end]) : null;
    return reading?.ok ? reading.range.from : OPEN[end];
  };
  const slidTo = (scores: number[]): typeof typed => ({
    ...typed,
    ...Object.fromEntries(ends.map((end, index) => [end, scores[index]?.toFixed(1) ?? ''])),
  });

  function apply(texts: typeof typed): void {
    const [start = '', end = start] = ends.map((name) => texts[name]);
    const reading = readScoreRange(start, end);
    setProblem(reading.ok ? null : reading.problem);
    if (!reading.ok) return;
    const { value } = scoreFilter(mode === 'band' ? bandAround(reading.range.from) : reading.range);
    onChange(replaceFilters(state, KEY, (start + end).trim() ? [value] : []));
  }

  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        apply(typed);
      }}
    >
      <ToggleButtonGroup
        label={t('score.mode')}
        options={[
          { id: 'range', label: t('score.modes.range') },
          { id: 'band', label: t('score.modes.band') },
        ]}
        value={mode}
        onChange={(chosen) => {
          setMode(chosen);
          setProblem(null);
        }}
      />
      <ScoreSlider
        key={mode}
        label={t('score.title')}
        thumbs={ends.map((end) => ({ label: t(`score.${end}`), score: scoreAt(end) }))}
        onChange={(scores) => setTyped(slidTo(scores))}
        onChangeEnd={(scores) => apply(slidTo(scores))}
      />
      <Fields>
        {ends.map((end) => (
          <TextField
            key={end}
            label={t(`score.${end}`)}
            isLabelHidden
            placeholder={OPEN[end].toFixed(1)}
            inputMode="decimal"
            autoComplete="off"
            isInvalid={problem !== null}
            aria-describedby={problem ? messageId : undefined}
            value={typed[end]}
            onChange={(text) => setTyped({ ...typed, [end]: text })}
          />
        ))}
        <Button type="submit">{t('score.apply')}</Button>
      </Fields>
      {problem && (
        <Text id={messageId} role="alert" size="meta" tone="danger">
          {t(`score.problems.${problem}`)}
        </Text>
      )}
    </Form>
  );
}
