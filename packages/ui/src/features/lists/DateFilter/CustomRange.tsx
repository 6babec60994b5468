import { printPickerDay, readPickerDay, type DayRange, type ListState } from '@farwatch/domain';
import { useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Button, Heading, Text, TextField } from '../../../primitives';
import { DayRangeCalendar } from './DayRangeCalendar';

interface CustomRangeProps {
  initial: DayRange | null;
  onApply: (dates: ListState['dates']) => void;
}

const ENDS = ['from', 'to'] as const;

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  inline-size: 264px;
`;
const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--fw-space-8);
`;
const Foot = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--fw-space-8);
`;

export function CustomRange({ initial, onApply }: CustomRangeProps): ReactElement {
  const t = useStrings(listsStrings);
  const [typed, setTyped] = useState({
    from: printPickerDay(initial?.from ?? ''),
    to: printPickerDay(initial?.to ?? ''),
  });
  const [wasRefused, setRefused] = useState(false);
  const range = { from: readPickerDay(typed.from), to: readPickerDay(typed.to) };

  function problemOf(end: keyof DayRange): string | undefined {
    if (typed[end].trim() !== '' && !range[end]) return t('dates.badFormat');
    const isReversed = end === 'to' && range.from && range.to && range.to < range.from;
    return isReversed ? t('dates.reversed') : undefined;
  }

  function apply(event: FormEvent): void {
    event.preventDefault();
    if (ENDS.some(problemOf)) setRefused(true);
    else onApply((range.from ?? range.to) ? range : 'ALL_TIME');
  }

  return (
    <Form onSubmit={apply}>
      <Heading level={2} size="small">
        {t('dates.custom')}
      </Heading>
      <Pair>
        {ENDS.map((end) => (
          <TextField
            key={end}
            label={t(`dates.${end}`)}
            placeholder={t('dates.format')}
            autoComplete="off"
            value={typed[end]}
            errorMessage={wasRefused ? problemOf(end) : undefined}
            onChange={(text) => setTyped({ ...typed, [end]: text })}
          />
        ))}
      </Pair>
      <DayRangeCalendar
        range={range}
        onChange={(from, to) => setTyped({ from: printPickerDay(from), to: printPickerDay(to) })}
      />
      <Foot>
        <Text size="meta" tone="muted">
          {t('dates.utc')}
        </Text>
        <Button type="submit" variant="primary">
          {t('dates.apply')}
        </Button>
      </Foot>
    </Form>
  );
}
