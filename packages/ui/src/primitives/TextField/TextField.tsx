import type { ReactElement, ReactNode, Ref } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { controlBox } from '../../theme/mixins';
import { fieldLayout, FieldParts, type FieldProps } from '../Field/Field';

type BaseProps = FieldProps & Omit<Aria.TextFieldProps, 'className' | 'style' | 'children'>;

export interface TextFieldProps extends BaseProps {
  placeholder?: string;
  inputRef?: Ref<HTMLInputElement>;
}

export interface TextAreaProps extends BaseProps {
  placeholder?: string;
  /** @default 4 */
  rows?: number;
}

const Root = styled(Aria.TextField)`
  ${fieldLayout}
`;
const Input = styled(Aria.Input)`
  ${controlBox}
`;
const Area = styled(Aria.TextArea)`
  ${controlBox}
  padding-block: 6px;
  resize: vertical;
`;

function Labelled({
  label,
  isLabelHidden,
  description,
  errorMessage,
  children,
  ...props
}: BaseProps & { children: ReactNode }): ReactElement {
  return (
    <Root validationBehavior="aria" isInvalid={Boolean(errorMessage)} {...props}>
      <FieldParts {...{ label, isLabelHidden, description, errorMessage }}>{children}</FieldParts>
    </Root>
  );
}

export function TextField({ placeholder, inputRef, ...props }: TextFieldProps): ReactElement {
  return (
    <Labelled {...props}>
      <Input ref={inputRef} placeholder={placeholder} />
    </Labelled>
  );
}

export function TextArea({ placeholder, rows = 4, ...props }: TextAreaProps): ReactElement {
  return (
    <Labelled {...props}>
      <Area placeholder={placeholder} rows={rows} />
    </Labelled>
  );
}
