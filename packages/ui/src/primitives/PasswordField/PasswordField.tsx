import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { controlBox } from '../../theme/mixins';
import { Button } from '../Button/Button';
import { fieldLayout, FieldParts, type FieldProps } from '../Field/Field';

export interface PasswordFieldProps
  extends FieldProps, Pick<Aria.TextFieldProps, 'name' | 'value' | 'onChange' | 'autoFocus'> {
  /** Tells a password manager whether to fill one in or to suggest one. */
  autoComplete: 'current-password' | 'new-password';
}

const Root = styled(Aria.TextField)`
  ${fieldLayout}
`;
const Box = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;

  > input {
    ${controlBox}
    padding-inline-end: 40px;
  }

  > button {
    position: absolute;
    inset-inline-end: var(--fw-space-4);
    color: var(--fw-text-muted);
  }
`;

/** A password that can be shown while it is typed. */
export function PasswordField(props: PasswordFieldProps): ReactElement {
  const { label, isLabelHidden, description, errorMessage, ...field } = props;
  const t = useStrings(coreStrings);
  const [isShown, setShown] = useState(false);
  return (
    <Root
      {...field}
      type={isShown ? 'text' : 'password'}
      validationBehavior="aria"
      isInvalid={Boolean(errorMessage)}
    >
      <FieldParts {...{ label, isLabelHidden, description, errorMessage }}>
        <Box>
          {/* Some spelling checkers send what they check to a server. */}
          <Aria.Input spellCheck={false} autoCapitalize="none" />
          <Button variant="quiet" size="small" onPress={() => setShown(!isShown)}>
            {isShown ? <EyeOff /> : <Eye />}
            <Aria.VisuallyHidden elementType="span">
              {t(isShown ? 'hidePassword' : 'showPassword')}
            </Aria.VisuallyHidden>
          </Button>
        </Box>
      </FieldParts>
    </Root>
  );
}
