import type { ApiToken, TokenDraft } from '@farwatch/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useApi, useApiQuery, userKey, type ApiQuery, type Transport } from '../transport';
import { newTokenReply, tokensReply } from './rest';

const KEY = ['tokens'];

export function useTokens(): ApiQuery<readonly ApiToken[]> {
  return useApiQuery(
    KEY,
    async (transport, signal) => (await transport.get('/tokens', tokensReply, signal)).tokens,
  );
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface TokenCalls {
  /** Gives the secret, which is kept in no cache. */
  create(draft: TokenDraft): Promise<string>;
  revoke(id: string): Promise<void>;
}

export function useTokenCalls(): TokenCalls {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const queryKey = userKey(userId, KEY);
  const { mutateAsync: send, reset } = useMutation({
    meta: { isHandled: true },
    gcTime: 0,
    async mutationFn(call: Parameters<Transport['send']>) {
      const reply: unknown = await (await transport.send(...call)).json();
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, tokensReply.parse(reply).tokens);
      return reply;
    },
  });
  return {
    create: async (draft) =>
      newTokenReply.parse(await send(['POST', '/tokens', draft]).finally(reset)).secret,
    revoke: async (id) => void (await send(['DELETE', `/tokens/${encodeURIComponent(id)}`])),
  };
}
