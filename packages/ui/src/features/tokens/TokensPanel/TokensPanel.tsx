import type { ApiToken, Loadable } from '@farwatch/domain';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { tokensStrings, useStrings } from '../../../i18n';
import { DateText, EmptyState, Loaded, Notice } from '../../../patterns';
import { Badge, Button, ConfirmDialog, Panel, Table, VisuallyHidden } from '../../../primitives';
import { NewTokenDialog, type NewTokenDialogProps } from '../NewTokenDialog/NewTokenDialog';
import type { TokenActions } from '../tokenActions';

export interface TokensPanelProps extends Pick<NewTokenDialogProps, 'scopes' | 'asksPassword'> {
  tokens: Loadable<readonly ApiToken[]>;
  actions: TokenActions;
}

const COLUMNS = ['name', 'scope', 'created', 'expires', 'lastUsed'] as const;

const NoTokens = styled(EmptyState)`
  padding-block: var(--fw-space-24);
`;
const Refusal = styled(Notice)`
  margin: var(--fw-space-12);
`;
const Tokens = styled(Table)`
  && :where(th, td):first-child {
    padding-inline-start: var(--fw-space-16);
  }
`;

export function TokensPanel({
  tokens,
  scopes,
  asksPassword,
  actions,
}: TokensPanelProps): ReactElement {
  const t = useStrings(tokensStrings);
  const [isAdding, setAdding] = useState(false);
  const [revoking, setRevoking] = useState<ApiToken | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const nameOf = ({ name }: ApiToken): string => name ?? t('unnamed');

  function expiryOf({ isExpired, expiresAt }: ApiToken): ReactElement | string {
    if (isExpired) return <Badge tone="danger">{t('expired')}</Badge>;
    return expiresAt ? <DateText value={expiresAt} /> : t('neverExpires');
  }

  const rowOf = (token: ApiToken): ReactElement => (
    <tr key={token.id}>
      <td>
        <bdi>{nameOf(token)}</bdi>
      </td>
      <td data-nowrap>{t(`scope.${token.scope}`)}</td>
      <td data-nowrap>
        <DateText value={token.createdAt} />
      </td>
      <td data-nowrap>{expiryOf(token)}</td>
      <td data-nowrap>
        {token.lastUsedAt ? <DateText value={token.lastUsedAt} /> : t('neverUsed')}
      </td>
      <td data-numeric data-actions>
        <Button
          size="small"
          aria-label={t('revokeNamed', { name: nameOf(token) })}
          onPress={() => setRevoking(token)}
        >
          {t('revoke')}
        </Button>
      </td>
    </tr>
  );
  const addButton = (
    <Button variant="primary" onPress={() => setAdding(true)}>
      <Plus />
      {t('add')}
    </Button>
  );

  return (
    <Panel title={t('title')} actions={addButton} isFlush={tokens.status === 'ready'}>
      {refusal && <Refusal tone="error">{refusal}</Refusal>}
      <Loaded value={tokens}>
        {(rows) =>
          rows.length === 0 ? (
            <NoTokens icon={<KeyRound />} title={t('none')} description={t('noneHint')} />
          ) : (
            <Tokens label={t('yours')}>
              <thead>
                <tr>
                  {COLUMNS.map((column) => (
                    <th key={column}>{t(`column.${column}`)}</th>
                  ))}
                  <th>
                    <VisuallyHidden>{t('column.actions')}</VisuallyHidden>
                  </th>
                </tr>
              </thead>
              <tbody>{rows.map(rowOf)}</tbody>
            </Tokens>
          )
        }
      </Loaded>
      {isAdding && (
        <NewTokenDialog
          scopes={scopes}
          asksPassword={asksPassword}
          onCreate={actions.create}
          onClose={() => setAdding(false)}
        />
      )}
      {revoking && (
        <ConfirmDialog
          title={t('revokeTitle', { name: nameOf(revoking) })}
          isOpen
          onOpenChange={() => setRevoking(null)}
          isDestructive
          confirmLabel={t('revoke')}
          onConfirm={() => void actions.revoke(revoking.id).then(setRefusal)}
        >
          {t('revokeText')}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
