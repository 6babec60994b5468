import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { controlBox, ellipsis, optionRow } from '../../theme/mixins';
import { fieldLayout, FieldParts, type FieldProps } from '../Field/Field';
import { PopoverSurface } from '../Popover/Popover';

export interface SelectProps<Id extends string | number> extends FieldProps {
  options: readonly { readonly id: Id; readonly label: string }[];
  value: Id | null;
  onChange: (value: Id) => void;
  placeholder?: string;
  isDisabled?: boolean;
}

const Root = styled(Aria.Select)`
  ${fieldLayout}
`;
const Trigger = styled(Aria.Button)`
  ${controlBox}
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--fw-space-8);
  cursor: pointer;
`;
const Value = styled(Aria.SelectValue)`
  ${ellipsis}

  &[data-placeholder] {
    color: var(--fw-text-muted);
  }
`;
const List = styled(Aria.ListBox)`
  min-inline-size: var(--trigger-width);
  max-block-size: inherit;
  padding: var(--fw-space-4);
  overflow: auto;
  outline: none;
`;
const Option = styled(Aria.ListBoxItem)`
  ${optionRow}
`;

export function Select<Id extends string | number>({
  options,
  value,
  onChange,
  placeholder,
  isDisabled,
  className,
  ...field
}: SelectProps<Id>): ReactElement {
  const choose = (key: unknown): void => {
    const chosen = options.find((option) => option.id === key);
    if (chosen) onChange(chosen.id);
  };
  return (
    <Root
      {...{ value, placeholder, isDisabled, className }}
      onChange={choose}
      validationBehavior="aria"
      isInvalid={Boolean(field.errorMessage)}
    >
      <FieldParts {...field}>
        <Trigger>
          <Value />
          <ChevronDown />
        </Trigger>
      </FieldParts>
      <PopoverSurface placement="bottom start" offset={4}>
        <List>
          {options.map(({ id, label }) => (
            <Option key={id} id={id}>
              {label}
            </Option>
          ))}
        </List>
      </PopoverSurface>
    </Root>
  );
}
