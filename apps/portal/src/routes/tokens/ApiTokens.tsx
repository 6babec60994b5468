import { useAccountSecurity, useTokenCalls, useTokens } from '@farwatch/api-client';
import { TOKEN_SCOPES } from '@farwatch/domain';
import { TokensPanel, type TokenActions } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';

/** A panel with its own heading, of level 2. */
export function ApiTokens(): ReactElement {
  const { ability } = useSession();
  const calls = useTokenCalls();
  const messageOf = useFailureMessage();
  const actions: TokenActions = {
    create: (draft) =>
      calls.create(draft).then(
        (secret) => ({ secret }),
        (error: unknown) => ({ refusal: messageOf(error) }),
      ),
    revoke: (id) => calls.revoke(id).then(() => null, messageOf),
  };
  return (
    <TokensPanel
      tokens={useLoadable(useTokens())}
      scopes={ability.can('view', 'misp') ? TOKEN_SCOPES : ['all']}
      asksPassword={useAccountSecurity().data?.hasPassword ?? true}
      actions={actions}
    />
  );
}
