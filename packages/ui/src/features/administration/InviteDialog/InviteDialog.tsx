import {
  readInvitees,
  type Group,
  type InvitationOutcome,
  type InvitationResult,
  type ManagedOrganisation,
} from '@farwatch/domain';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { administrationStrings, useStrings } from '../../../i18n';
import { Badge, Button, Dialog, Text, TextArea } from '../../../primitives';
import { FormDialog } from '../FormDialog';
import { GroupChoices } from '../GroupChoices';
import { useUpdatedMark, type Leaving } from '../leaving';

export interface InviteDialogProps {
  organisation: ManagedOrganisation;
  offeredGroups: readonly Group[];
  /** Rejects with an error whose message is for the user. */
  onInvite: (text: string, groups: readonly Group[]) => Promise<readonly InvitationResult[]>;
  onClose: () => void;
  leaving: Leaving;
}

/** These need nothing more done. */
const SETTLED: readonly InvitationOutcome[] = [
  'invited',
  'repeated',
  'alreadyMember',
  'alreadyInvited',
];

const Results = styled.ul`
  margin-block: var(--fw-space-12) 0;
  padding: 0;
  font: var(--fw-font-table);
  list-style: none;

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px var(--fw-space-12);
    padding-block: 6px;
    border-block-start: 1px solid var(--fw-divider);
    overflow-wrap: anywhere;
  }
`;

function toneOf(outcome: InvitationOutcome): 'success' | 'none' | 'danger' {
  if (outcome === 'invited') return 'success';
  return SETTLED.includes(outcome) ? 'none' : 'danger';
}

export function InviteDialog(props: InviteDialogProps): ReactElement {
  const { organisation, offeredGroups, onInvite, onClose, leaving } = props;
  const { allowedDomains, accountsAllowed, accountsUsed, isVendor } = organisation;
  const t = useStrings(administrationStrings);
  const [text, setText] = useState('');
  const [groups, setGroups] = useState<readonly Group[]>(['Content']);
  const [results, setResults] = useState<readonly InvitationResult[] | null>(null);
  const [isChecked, setChecked] = useState(false);
  const count = useMemo(() => readInvitees(text).length, [text]);
  useUpdatedMark(leaving, !results && count > 0);
  const title = t('invite.title', { name: organisation.organisationName });

  if (results) {
    const rest = results.filter(({ outcome }) => !SETTLED.includes(outcome));
    const correct = (): void => {
      setText(rest.map(({ email }) => email).join('\n'));
      setResults(null);
    };
    const actions = (
      <>
        {rest.length > 0 && <Button onPress={correct}>{t('invite.correct')}</Button>}
        <Button slot="close" variant="primary">
          {t('invite.done')}
        </Button>
      </>
    );
    const sent = results.filter(({ outcome }) => outcome === 'invited').length;
    return (
      <Dialog title={title} isOpen onOpenChange={onClose} actions={actions}>
        <Text as="p" role="status">
          {t('invite.summary', { count: sent })}
        </Text>
        <Results>
          {results.map(({ email, outcome }, index) => (
            <li key={index}>
              <bdi>{email}</bdi>
              <Badge tone={toneOf(outcome)}>{t(`invite.outcomes.${outcome}`)}</Badge>
            </li>
          ))}
        </Results>
      </Dialog>
    );
  }

  async function submit(): Promise<void> {
    setChecked(true);
    if (count > 0 && groups.length > 0) setResults(await onInvite(text, groups));
  }
  return (
    <FormDialog
      title={title}
      submitLabel={count > 0 ? t('invite.send', { count }) : t('invite.sendNone')}
      onSubmit={submit}
      onClose={() => leaving.guard(onClose)}
    >
      <TextArea
        label={t('invite.addresses')}
        description={t('invite.hint')}
        errorMessage={isChecked && count === 0 ? t('invite.empty') : undefined}
        rows={6}
        autoFocus
        value={text}
        onChange={setText}
      />
      <Text as="div" size="table">
        {allowedDomains.length > 0 && (
          <div>{t('invite.domains', { domains: allowedDomains.join(', ') })}</div>
        )}
        {accountsAllowed !== null && (
          <div>{t('invite.free', { count: Math.max(accountsAllowed - accountsUsed, 0) })}</div>
        )}
      </Text>
      <GroupChoices
        value={groups}
        onChange={setGroups}
        offered={offeredGroups}
        isVendor={isVendor}
      />
    </FormDialog>
  );
}
