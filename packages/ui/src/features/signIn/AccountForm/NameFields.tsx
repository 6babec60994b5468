import { LONGEST_PERSON_NAME, type PersonalName } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { signInStrings, useStrings } from '../../../i18n';
import { TextField } from '../../../primitives';

interface NameFieldsProps {
  value: PersonalName;
  onChange: (value: PersonalName) => void;
}

const AUTO_COMPLETE = { firstName: 'given-name', surname: 'family-name' };

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
  gap: var(--fw-space-16) var(--fw-space-12);
`;

export function NameFields({ value, onChange }: NameFieldsProps): ReactElement {
  const t = useStrings(signInStrings);
  return (
    <Pair>
      {(['firstName', 'surname'] as const).map((part) => (
        <TextField
          key={part}
          label={t(part)}
          autoComplete={AUTO_COMPLETE[part]}
          maxLength={LONGEST_PERSON_NAME}
          value={value[part]}
          onChange={(text) => onChange({ ...value, [part]: text })}
        />
      ))}
    </Pair>
  );
}
