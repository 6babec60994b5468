import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { buttonLook } from '../Button/Button.styles';

export interface ToggleButtonGroupProps<Id extends string> {
  /** The accessible name. */
  label: string;
  /** An option with an icon shows only that. */
  options: readonly { readonly id: Id; readonly label: string; readonly icon?: ReactNode }[];
  value: Id;
  onChange: (value: Id) => void;
}

const Group = styled(Aria.ToggleButtonGroup)`
  display: inline-flex;
  flex: none;
  flex-wrap: wrap;
  max-inline-size: 100%;
  gap: 2px;
  padding: 2px;
  border: 1px solid var(--fw-control-border);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
`;
const Segment = styled(Aria.ToggleButton)`
  ${buttonLook}
  min-block-size: 26px;
  padding-inline: var(--fw-space-8);
  border: 0;
  border-radius: 2px;
  color: var(--fw-text-muted);

  &[data-selected] {
    background: var(--fw-selected);
    color: var(--fw-accent);
  }
`;

/** A choice of exactly one among a few. */
export function ToggleButtonGroup<Id extends string>({
  label,
  options,
  value,
  onChange,
}: ToggleButtonGroupProps<Id>): ReactElement {
  return (
    <Group
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={(keys) => {
        const chosen = options.find(({ id }) => keys.has(id));
        if (chosen) onChange(chosen.id);
      }}
    >
      {options.map((option) => (
        <Segment key={option.id} id={option.id} aria-label={option.label}>
          {option.icon ?? option.label}
        </Segment>
      ))}
    </Group>
  );
}
