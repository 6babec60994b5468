import { useId, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Text } from '../Text/Text';
import { fieldLayout, type FieldProps } from './Field';

const Group = styled.div`
  ${fieldLayout}
`;
const Name = styled.span`
  font: var(--fw-font-table);
  font-weight: 500;
`;

/** The label, description and error around several controls that make one field. */
export function FieldGroup({
  label,
  isLabelHidden,
  description,
  errorMessage,
  children,
  ...props
}: FieldProps & HTMLAttributes<HTMLDivElement>): ReactElement {
  const id = useId();
  return (
    <Group
      {...props}
      role="group"
      aria-labelledby={`${id}-name`}
      aria-describedby={`${id}-description ${id}-problem`}
      data-invalid={errorMessage ? true : undefined}
    >
      <Name id={`${id}-name`} hidden={isLabelHidden}>
        {label}
      </Name>
      {children}
      <Text id={`${id}-description`} size="meta" tone="muted" hidden={!description}>
        {description}
      </Text>
      <Text id={`${id}-problem`} size="meta" tone="danger" hidden={!errorMessage}>
        {errorMessage}
      </Text>
    </Group>
  );
}
