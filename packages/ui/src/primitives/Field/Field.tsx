import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { css, styled } from 'styled-components';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. @default false */
  isLabelHidden?: boolean;
  description?: string;
  /** Marks the field as invalid and says why. */
  errorMessage?: string;
  className?: string;
}

export const fieldLayout = css`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-4);
  align-content: start;
`;

const Label = styled(Aria.Label)`
  font: var(--fw-font-table);
  font-weight: 500;
`;
const Description = styled(Aria.Text)`
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
`;
const Problem = styled(Aria.FieldError)`
  color: var(--fw-danger);
  font: var(--fw-font-meta);
`;

/** The label, description and error around a control. */
export function FieldParts({
  label,
  isLabelHidden,
  description,
  errorMessage,
  children,
}: FieldProps & { children: ReactNode }): ReactElement {
  const name = <Label>{label}</Label>;
  return (
    <>
      {isLabelHidden ? <Aria.VisuallyHidden>{name}</Aria.VisuallyHidden> : name}
      {children}
      {description && <Description slot="description">{description}</Description>}
      <Problem>{errorMessage}</Problem>
    </>
  );
}
