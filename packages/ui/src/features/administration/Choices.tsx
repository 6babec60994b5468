import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Text } from '../../primitives';

interface ChoicesProps {
  label: string;
  description?: string;
  errorMessage?: string;
  /** Checkboxes. */
  children: ReactNode;
}

const Group = styled.fieldset`
  display: grid;
  justify-items: start;
  align-content: start;
  gap: var(--fw-space-4);
  min-inline-size: 0;
  margin: 0;
  padding: 0;
  border: 0;

  legend {
    margin-block-end: var(--fw-space-4);
    padding: 0;
    font: var(--fw-font-table);
    font-weight: 500;
  }
`;

export function Choices({
  label,
  description,
  errorMessage,
  children,
}: ChoicesProps): ReactElement {
  return (
    <Group>
      <legend>{label}</legend>
      {children}
      {(errorMessage ?? description) && (
        <Text as="p" size="meta" tone={errorMessage ? 'danger' : 'muted'} aria-live="polite">
          {errorMessage ?? description}
        </Text>
      )}
    </Group>
  );
}
