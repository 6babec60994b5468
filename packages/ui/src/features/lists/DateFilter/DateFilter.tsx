import { DATE_PRESETS, type ListState } from '@farwatch/domain';
import { CalendarDays, ChevronDown } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Button, PopoverSurface } from '../../../primitives';
import { narrow, optionRow } from '../../../theme';
import { CustomRange } from './CustomRange';
import { useDatesLabel } from './useDatesLabel';

export interface DateFilterProps {
  dates: ListState['dates'];
  onChange: (dates: ListState['dates']) => void;
  /** A choice that is no range of days, offered first. */
  extra?: { label: string; isSelected: boolean; onSelect: () => void };
  /** Small and without a border, for a widget's foot. @default false */
  isQuiet?: boolean;
}

const Trigger = styled(Button)`
  && {
    padding-inline: var(--fw-space-8);
    font-weight: 400;
  }
`;
export const DateSurface = styled(PopoverSurface)`
  outline: none;
`;
const Columns = styled.div`
  display: flex;
  gap: var(--fw-space-16);
  max-block-size: inherit;
  padding: var(--fw-space-16);
  overflow: auto;

  @media ${narrow} {
    flex-direction: column;
  }
`;
const Presets = styled.div`
  display: grid;
  grid-template-columns: 132px;
  align-content: start;

  @media ${narrow} {
    grid-template-columns: 132px 132px;
  }
`;
const Preset = styled(Aria.ToggleButton)`
  border: 0;
  background: none;
  ${optionRow}

  &[data-hovered] {
    background: var(--fw-hover);
  }
`;

export function DateFilter({ dates, onChange, extra, isQuiet }: DateFilterProps): ReactElement {
  const t = useStrings(listsStrings);
  const label = useDatesLabel(dates);
  const value = extra?.isSelected ? extra.label : label;
  const [isOpen, setOpen] = useState(false);
  const choose = (chosen: ListState['dates']): void => {
    setOpen(false);
    onChange(chosen);
  };
  return (
    <Aria.DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Trigger
        {...(isQuiet && { variant: 'quiet', size: 'small' })}
        aria-label={t('appliedFilter', { name: t('dates.label'), value })}
      >
        <CalendarDays />
        {value}
        <ChevronDown />
      </Trigger>
      <DateSurface placement="bottom start" offset={4}>
        <Columns>
          <Presets role="group" aria-label={t('dates.presets')}>
            {extra && (
              <Preset
                isSelected={extra.isSelected}
                onPress={() => {
                  setOpen(false);
                  extra.onSelect();
                }}
              >
                {extra.label}
              </Preset>
            )}
            {DATE_PRESETS.map((preset) => (
              <Preset
                key={preset}
                isSelected={preset === dates && !extra?.isSelected}
                onPress={() => choose(preset)}
              >
                {t(`dates.${preset}`)}
              </Preset>
            ))}
          </Presets>
          <CustomRange initial={typeof dates === 'string' ? null : dates} onApply={choose} />
        </Columns>
      </DateSurface>
    </Aria.DialogTrigger>
  );
}
