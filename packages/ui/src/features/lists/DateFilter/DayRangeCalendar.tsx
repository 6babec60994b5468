import type { DayRange } from '@farwatch/domain';
import { parseDate } from '@internationalized/date';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { Button } from '../../../primitives';
import { focusRing } from '../../../theme';

interface DayRangeCalendarProps {
  range: DayRange;
  onChange: (from: string, to: string) => void;
}

const Calendar = styled(Aria.RangeCalendar)`
  font: var(--fw-font-table);
  font-variant-numeric: tabular-nums;

  table {
    inline-size: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    padding-block: var(--fw-space-4);
    color: var(--fw-text-muted);
    font: var(--fw-font-meta);
  }

  td {
    padding-inline: 0;
  }
`;
const Month = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;

  h3 {
    margin: 0;
    font: inherit;
    font-weight: 600;
  }

  &:dir(rtl) svg {
    scale: -1 1;
  }
`;
const Day = styled(Aria.CalendarCell)`
  line-height: 28px;
  text-align: center;
  cursor: pointer;
  ${focusRing}

  &[data-outside-month] {
    visibility: hidden;
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[data-selected] {
    background: var(--fw-selected);
  }

  &[data-selection-start],
  &[data-selection-end] {
    border-radius: var(--fw-radius);
    background: var(--fw-accent);
    color: var(--fw-on-accent);
  }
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
      <Month>
        <Button slot="previous" variant="quiet" size="small">
          <ChevronLeft />
        </Button>
        <Aria.Heading level={3} />
        <Button slot="next" variant="quiet" size="small">
          <ChevronRight />
        </Button>
      </Month>
      <Aria.CalendarGrid>{(date) => <Day date={date} />}</Aria.CalendarGrid>
    </Calendar>
  );
}
