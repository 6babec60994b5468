import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { css, styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { ellipsis, focusRing } from '../../theme/mixins';

const chipLook = css`
  display: inline-flex;
  align-items: center;
  gap: var(--fw-space-4);
  max-inline-size: 100%;
  min-block-size: 24px;
  padding-block: 0;
  padding-inline: var(--fw-space-8);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-canvas);
  color: var(--fw-text);
  font: var(--fw-font-meta);
  text-decoration: none;
  ${focusRing}

  &[data-hovered] {
    border-color: var(--fw-accent);
    color: var(--fw-accent);
    cursor: pointer;
  }

  &[data-selected],
  &[data-removable] {
    border-color: var(--fw-accent);
    background: var(--fw-selected);
  }
`;

const Plain = styled.span`
  ${chipLook}
`;
const Anchor = styled(Aria.Link)`
  ${chipLook}
`;
const Toggle = styled(Aria.ToggleButton)`
  ${chipLook}
`;
const Removable = styled(Aria.Button)`
  ${chipLook}
  padding-inline-end: var(--fw-space-4);
`;
const Label = styled.span`
  ${ellipsis}
`;

/** Lays chips or badges out in wrapping rows. */
export const ChipRow = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-4);
  min-inline-size: 0;
`;

export interface ChipProps {
  /** Makes it a link. */
  href?: string;
  children: ReactNode;
}

export function Chip({ href, children }: ChipProps): ReactElement {
  const label = <Label>{children}</Label>;
  return href ? <Anchor href={href}>{label}</Anchor> : <Plain>{label}</Plain>;
}

export interface ToggleChipProps {
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
  children: ReactNode;
}

export function ToggleChip({ children, ...props }: ToggleChipProps): ReactElement {
  return (
    <Toggle {...props}>
      <Label>{children}</Label>
    </Toggle>
  );
}

export interface RemovableChipProps {
  onRemove: () => void;
  children: string;
}

export function RemovableChip({ onRemove, children }: RemovableChipProps): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <Removable data-removable aria-label={t('remove', { name: children })} onPress={onRemove}>
      <Label>{children}</Label>
      <X />
    </Removable>
  );
}
