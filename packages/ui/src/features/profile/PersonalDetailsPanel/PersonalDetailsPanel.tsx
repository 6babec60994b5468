import type { PersonalName, Role, SignedInUser } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { profileStrings, shellStrings, useStrings } from '../../../i18n';
import { DescriptionList, Panel, Text } from '../../../primitives';
import { AccountForm } from '../../signIn/AccountForm/AccountForm';
import { NameFields } from '../../signIn/AccountForm/NameFields';
import { useSubmission } from '../../signIn/AccountForm/useSubmission';

export interface PersonalDetailsPanelProps {
  user: Pick<SignedInUser, 'firstName' | 'surname' | 'email' | 'organisationName'>;
  role: Role;
  onSave: (name: PersonalName) => Promise<void>;
}

export function PersonalDetailsPanel({
  user,
  role,
  onSave,
}: PersonalDetailsPanelProps): ReactElement {
  const t = useStrings(profileStrings);
  const shell = useStrings(shellStrings);
  const submission = useSubmission();
  const [name, setName] = useState({
    firstName: user.firstName ?? '',
    surname: user.surname ?? '',
  });
  return (
    <>
      <Panel title={t('section.personalDetails')}>
        <AccountForm
          level={3}
          submission={submission}
          submitLabel={t('save')}
          onSubmit={() => submission.submit(() => onSave(name))}
        >
          <NameFields value={name} onChange={setName} />
        </AccountForm>
      </Panel>
      <Panel title={t('details.account')}>
        <DescriptionList
          items={[
            { term: t('details.email'), value: user.email },
            { term: t('details.organisation'), value: <bdi>{user.organisationName}</bdi> },
            { term: t('details.role'), value: shell(`role.${role}`) },
          ]}
        />
      </Panel>
      <Text as="p" size="meta" tone="muted">
        {shell('privacy')}
      </Text>
    </>
  );
}
