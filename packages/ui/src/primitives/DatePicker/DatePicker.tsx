import { printPickerDay, readPickerDay } from '@farwatch/domain';
import { parseDate } from '@internationalized/date';
import { CalendarDays } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { controlBox } from '../../theme/mixins';
import { calendarLook, MonthGrid } from '../Calendar/MonthGrid';
import { fieldLayout, FieldParts, type FieldProps } from '../Field/Field';
import { IconButton } from '../IconButton/IconButton';
import { Popover } from '../Popover/Popover';

export interface DatePickerProps extends FieldProps {
  /** yyyy-MM-dd. While the text is no real day, it is that text: check with `readPickerDay`. */
  value: string;
  onChange: (value: string) => void;
  /** The first day that the calendar offers, as yyyy-MM-dd. */
  earliest?: string;
  isRequired?: boolean;
  isDisabled?: boolean;
}

const Root = styled(Aria.TextField)`
  ${fieldLayout}
`;
const Row = styled.div`
  display: flex;
  gap: var(--fw-space-4);
`;
const Input = styled(Aria.Input)`
  ${controlBox}
  inline-size: 136px;
  min-inline-size: 0;
`;
const Calendar = styled(Aria.Calendar)`
  ${calendarLook}
  inline-size: 248px;

  td [data-selected] {
    border-radius: var(--fw-radius);
    background: var(--fw-accent);
    color: var(--fw-on-accent);
  }
`;

const valueOf = (text: string): string => readPickerDay(text) ?? text;

/** A day, typed as DD/MM/YYYY or picked from a calendar. */
export function DatePicker({
  value,
  onChange,
  earliest,
  isRequired,
  isDisabled,
  className,
  ...field
}: DatePickerProps): ReactElement {
  const t = useStrings(coreStrings);
  const [typed, setTyped] = useState<string | null>(null);
  const day = readPickerDay(value);
  const isTyping = typed !== null && valueOf(typed) === value;
  const isUnreadable = !isTyping && day === null && value.trim() !== '';
  const errorMessage = field.errorMessage ?? (isUnreadable ? t('datePicker.badFormat') : undefined);
  const printed = day ? printPickerDay(day) : value;
  const opener = (
    <IconButton label={t('datePicker.open')} variant="secondary" isDisabled={isDisabled}>
      <CalendarDays />
    </IconButton>
  );
  return (
    <Root
      {...{ isRequired, isDisabled, className }}
      validationBehavior="aria"
      isInvalid={Boolean(errorMessage)}
      autoComplete="off"
      value={isTyping ? typed : printed}
      onChange={(text) => {
        setTyped(text);
        onChange(valueOf(text));
      }}
      onBlur={() => setTyped(null)}
    >
      <FieldParts {...field} errorMessage={errorMessage}>
        <Row>
          <Input placeholder={t('datePicker.format')} />
          <Popover trigger={opener} label={t('datePicker.calendar')}>
            {({ close }) => (
              <Calendar
                autoFocus
                value={day ? parseDate(day) : null}
                minValue={earliest ? parseDate(earliest) : undefined}
                onChange={(picked) => {
                  onChange(picked.toString());
                  close();
                }}
              >
                <MonthGrid />
              </Calendar>
            )}
          </Popover>
        </Row>
      </FieldParts>
    </Root>
  );
}
