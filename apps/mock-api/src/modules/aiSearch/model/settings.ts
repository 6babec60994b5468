import { untranslated } from '../../../i18n/message';
import { Refusal } from '../../../refusal';

/** An OpenAI-compatible server. The key, and perhaps the address, are secret. */
export interface ModelSettings {
  /** Of the chat completions call. */
  readonly url: string;
  readonly name: string | null;
  readonly key: string | null;
  /** For everything that one question asks of it. */
  readonly timeoutMs: number;
}

/** Just short of the minute after which the portal gives up. */
const DEFAULT_TIMEOUT_SECONDS = 55;

/** `address` is the server's root, its `/v1`, or the call itself. */
export function modelSettings(
  address: string | null,
  env: NodeJS.ProcessEnv,
): ModelSettings | null {
  if (!address) return null;
  const url = new URL(address);
  if (url.username || url.password)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated('FARWATCH_LLM_URL cannot hold a password. Set FARWATCH_LLM_KEY.'),
    );
  const base = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  url.pathname = `${base || '/v1'}/chat/completions`;
  const seconds = Number(env.FARWATCH_LLM_TIMEOUT?.trim() || DEFAULT_TIMEOUT_SECONDS);
  if (!(seconds > 0 && seconds <= 3600))
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated('FARWATCH_LLM_TIMEOUT must be a number of seconds, up to 3600.'),
    );
  const key = env.FARWATCH_LLM_KEY?.trim() || null;
  if (key && /[^!-~]/.test(key))
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated('FARWATCH_LLM_KEY must be printable ASCII, with no spaces.'),
    );
  return {
    url: url.href,
    name: env.FARWATCH_LLM_MODEL?.trim() || null,
    key,
    timeoutMs: Math.ceil(seconds * 1000),
  };
}
