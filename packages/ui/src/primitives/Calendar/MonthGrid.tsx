import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { css, styled } from 'styled-components';
import { focusRing } from '../../theme/mixins';
import { Button } from '../Button/Button';

export const calendarLook = css`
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

  &[data-disabled] {
    opacity: 0.45;
    cursor: default;
  }

  &[data-selection-start],
  &[data-selection-end] {
    border-radius: var(--fw-radius);
    background: var(--fw-accent);
    color: var(--fw-on-accent);
  }
`;

/** The inside of a calendar, whether of one day or of a range. */
export function MonthGrid(): ReactElement {
  return (
    <>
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
    </>
  );
}
