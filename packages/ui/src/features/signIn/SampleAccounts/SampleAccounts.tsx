import type { SampleAccount } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shellStrings, signInStrings, useStrings } from '../../../i18n';
import { Button, Heading, Text } from '../../../primitives';

export interface SampleAccountsProps {
  accounts: readonly SampleAccount[];
  onChoose: (account: SampleAccount) => void;
}

const List = styled.ul`
  margin-block: var(--fw-space-12) 0;
  margin-inline: calc(-1 * var(--fw-space-8));
  padding: 0;
  list-style: none;
`;
const Account = styled(Button)`
  justify-content: flex-start;
  gap: var(--fw-space-12);
  inline-size: 100%;
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-8);
  text-align: start;

  > :last-child {
    display: grid;
  }
`;
const Initials = styled.span`
  display: grid;
  flex: none;
  place-content: center;
  inline-size: 28px;
  block-size: 28px;
  border-radius: 50%;
  background: var(--fw-selected);
  color: var(--fw-accent);
  font: var(--fw-font-meta);
  font-weight: 600;
`;

function initialsOf(name: string): string {
  return name
    .split(/\s+/, 2)
    .map(([first]) => first)
    .join('');
}

export function SampleAccounts({ accounts, onChoose }: SampleAccountsProps): ReactElement {
  const t = useStrings(signInStrings);
  const shell = useStrings(shellStrings);
  return (
    <>
      <Heading level={2} size="small">
        {t('samples')}
      </Heading>
      <Text as="p" size="table" tone="muted">
        {t('samplesNote')}
      </Text>
      <List>
        {accounts.map((account) => (
          <li key={account.email}>
            <Account variant="quiet" onPress={() => onChoose(account)}>
              <Initials aria-hidden>{initialsOf(account.name)}</Initials>
              <span>
                {account.name}{' '}
                <Text size="meta" tone="muted">
                  {t('sampleDetail', {
                    role: shell(`role.${account.role}`),
                    organisation: account.organisationName,
                  })}
                </Text>
              </span>
            </Account>
          </li>
        ))}
      </List>
    </>
  );
}
