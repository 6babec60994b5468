import type { ReactElement } from 'react';
import { styled } from 'styled-components';

export interface DateTextProps {
  /** ISO 8601. A time with no zone is UTC. Nothing is shown for null. */
  value: string | null | undefined;
}

const Time = styled.time`
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  unicode-bidi: isolate;
`;

/** Without an offset the written day is the UTC day, and `Date` would read it as local time. */
function utcDay(value: string): string {
  const time = /[T ].*[+-]\d\d:?\d\d$/.test(value) ? Date.parse(value) : NaN;
  if (!Number.isNaN(time)) return new Date(time).toISOString().slice(0, 10);
  return /^\d{4}-\d\d-\d\d/.exec(value)?.[0] ?? value;
}

/** A day as yyyy-MM-dd, the same for every viewer. */
export function DateText({ value }: DateTextProps): ReactElement | null {
  if (!value) return null;
  const day = utcDay(value);
  return (
    <Time dir="ltr" dateTime={day}>
      {day}
    </Time>
  );
}
