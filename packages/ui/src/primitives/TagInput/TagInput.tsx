import { splitTags, uniqueTags, type TagSeparator } from '@farwatch/domain';
import {
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { RemovableChip } from '../Chip/Chip';
import { ChipBox, ChipBoxInput } from '../Field/ChipBox';
import { fieldLayout, FieldParts, type FieldProps } from '../Field/Field';

export interface TagInputProps extends FieldProps {
  value: readonly string[];
  onChange: (tags: string[]) => void;
  /** How typed or pasted text is split into entries. @default 'commas' */
  separator?: TagSeparator;
  placeholder?: string;
  isRequired?: boolean;
  isDisabled?: boolean;
}

const Root = styled(Aria.TextField)`
  ${fieldLayout}
`;

/** A list of short texts. Enter adds one, and so does leaving the field, so that none is lost. */
export function TagInput({
  value,
  onChange,
  separator = 'commas',
  placeholder,
  isRequired,
  isDisabled,
  className,
  ...field
}: TagInputProps): ReactElement {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const isInvalid = Boolean(field.errorMessage);

  function add(text: string): void {
    const tags = uniqueTags([...value, ...splitTags(text, separator)]);
    if (tags.length !== value.length) onChange(tags);
    setTyped('');
  }

  function remove(tag: string): void {
    if (isDisabled) return;
    onChange(value.filter((other) => other !== tag));
    input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      add(typed);
    } else if (event.key === 'Backspace' && typed === '' && !event.repeat) {
      onChange(value.slice(0, -1));
    }
  }

  // A one-line input would drop the line breaks.
  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = event.clipboardData.getData('text');
    if (splitTags(pasted, separator).length < 2) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    add(typed.slice(0, selectionStart ?? 0) + pasted + typed.slice(selectionEnd ?? 0));
  }

  return (
    <Root
      {...{ isRequired, isDisabled, isInvalid, className }}
      validationBehavior="aria"
      autoComplete="off"
      value={typed}
      onChange={setTyped}
      onBlur={() => add(typed)}
    >
      <FieldParts {...field}>
        <ChipBox
          data-invalid={isInvalid || undefined}
          data-disabled={isDisabled ? true : undefined}
        >
          {value.map((tag) => (
            <RemovableChip key={tag} onRemove={() => remove(tag)}>
              {tag}
            </RemovableChip>
          ))}
          <ChipBoxInput
            ref={input}
            placeholder={value.length === 0 ? placeholder : undefined}
            {...{ onKeyDown, onPaste }}
          />
        </ChipBox>
      </FieldParts>
    </Root>
  );
}
