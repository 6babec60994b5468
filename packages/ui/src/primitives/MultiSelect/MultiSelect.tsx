import { fold } from '@farwatch/domain';
import { Check, ChevronDown } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { optionRow } from '../../theme/mixins';
import { RemovableChip } from '../Chip/Chip';
import { ChipBox, ChipBoxInput } from '../Field/ChipBox';
import { fieldLayout, FieldParts, type FieldProps } from '../Field/Field';
import { PopoverSurface } from '../Popover/Popover';

export interface MultiSelectProps extends FieldProps {
  options: readonly { readonly id: string; readonly label: string }[];
  value: readonly string[];
  onChange: (ids: string[]) => void;
  /** Typed text that is no option becomes an entry, with itself as its id. @default false */
  allowsOwnEntries?: boolean;
}

const MOST_OFFERED = 60;

const Root = styled(Aria.ComboBox<object, 'multiple'>)`
  ${fieldLayout}
`;
const Box = styled(ChipBox)`
  position: relative;
  padding-inline-end: var(--fw-size-control);
`;
const Opener = styled(Aria.Button)`
  position: absolute;
  inset-block-start: 3px;
  inset-inline-end: 3px;
  display: grid;
  place-items: center;
  inline-size: 24px;
  block-size: 24px;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  cursor: pointer;
`;
const List = styled(Aria.ListBox)`
  inline-size: var(--trigger-width);
  max-block-size: min(280px, 40dvh);
  padding: var(--fw-space-4);
  overflow: auto;
  outline: none;
`;
const Option = styled(Aria.ListBoxItem)`
  ${optionRow}
  overflow-wrap: anywhere;

  svg {
    flex: none;
  }

  &:not([data-selected]) svg {
    visibility: hidden;
  }
`;

/** Any number of choices from a list that typing narrows. */
export function MultiSelect({
  options,
  value,
  onChange,
  allowsOwnEntries = false,
  className,
  ...field
}: MultiSelectProps): ReactElement {
  const t = useStrings(coreStrings);
  const [typed, setTyped] = useState('');
  const box = useRef<HTMLDivElement>(null);
  const isInvalid = Boolean(field.errorMessage);
  const folded = useMemo(() => options.map((one) => ({ ...one, key: fold(one.label) })), [options]);
  const text = typed.trim();
  const wanted = fold(text);
  const matches = folded.filter(({ key }) => key.includes(wanted));
  const exact = matches.find(({ id, key }) => key === wanted || fold(id) === wanted);
  const own = allowsOwnEntries && text && !exact ? text : undefined;
  const offered = [
    ...matches.slice(0, MOST_OFFERED),
    ...(own ? [{ id: own, label: t('multiSelect.add', { text }) }] : []),
  ];

  function change(ids: readonly string[]): void {
    onChange([...new Set(ids)]);
    setTyped('');
  }

  function takeTyped(): void {
    const id = exact?.id ?? own ?? (matches.length === 1 ? matches[0]?.id : undefined);
    if (text && id) change([...value, id]);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing) return;
    // The combo box would let Tab toggle whichever option happens to be highlighted.
    if (event.key === 'Tab') return event.stopPropagation();
    if (event.key === 'Enter' && !event.currentTarget.getAttribute('aria-activedescendant')) {
      event.preventDefault();
      takeTyped();
    } else if (event.key === 'Backspace' && typed === '' && !event.repeat) {
      onChange(value.slice(0, -1));
    }
  }

  function remove(id: string): void {
    onChange(value.filter((other) => other !== id));
    box.current?.querySelector('input')?.focus();
  }

  return (
    <Root
      {...{ className, isInvalid }}
      selectionMode="multiple"
      validationBehavior="aria"
      allowsCustomValue
      items={offered}
      value={value}
      onChange={(keys) => change(keys.map(String))}
      inputValue={typed}
      onInputChange={setTyped}
      onBlur={() => (exact || own ? takeTyped() : setTyped(''))}
    >
      <FieldParts {...field}>
        <Box as={Aria.Group} ref={box}>
          <Aria.ButtonContext.Provider value={null}>
            {value.map((id) => (
              <RemovableChip key={id} onRemove={() => remove(id)}>
                {options.find((option) => option.id === id)?.label ?? id}
              </RemovableChip>
            ))}
          </Aria.ButtonContext.Provider>
          <ChipBoxInput onKeyDownCapture={onKeyDown} />
          <Opener>
            <ChevronDown />
          </Opener>
        </Box>
      </FieldParts>
      <PopoverSurface placement="bottom start" offset={4}>
        <List>
          {offered.map(({ id, label }) => (
            <Option key={id} id={id} textValue={label}>
              <Check />
              {label}
            </Option>
          ))}
        </List>
      </PopoverSurface>
    </Root>
  );
}
