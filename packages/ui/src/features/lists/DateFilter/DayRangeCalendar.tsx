import type { DayRange } from '@farwatch/domain';
import { parseDate } from '@internationalized/date';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { calendarLook, MonthGrid } from '../../../primitives/Calendar/MonthGrid';

interface DayRangeCalendarProps {
  range: DayRange;
  onChange: (from: string, to: string) => void;
}

const Calendar = styled(Aria.RangeCalendar)`
  ${calendarLook}
`;

export function DayRangeCalendar({
  range: { from, to },
  onChange,
}: DayRangeCalendarProps): ReactElement {
  const value = from && to && from <= to ? { start: parseDate(from), end: parseDate(to) } : null;
  return (
    <Calendar
      value={value}
      onChange={({ start, end }) => onChange(start.toString(), end.toString())}
    >
      <MonthGrid />
    </Calendar>
  );
}
