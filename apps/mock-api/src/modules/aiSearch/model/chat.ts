import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod/mini';
import { say, type Message as Wording } from '../../../i18n/message';
import { Refusal } from '../../../refusal';
import type { ModelSettings } from './settings';

export interface Message {
  readonly role: 'system' | 'user';
  readonly content: string;
}

export interface Conversation {
  readonly settings: ModelSettings;
  /** Aborted with a `TimeoutError` when the time is up, or otherwise when the asker has gone. */
  readonly signal: AbortSignal;
}

const MOST = { tokens: 1024, characters: 20_000 };
const OVERFLOW = /context[ _](?:length|size|window)|maximum model length|too (?:long|many tokens)/i;

const content = z.optional(z.object({ content: z.nullish(z.string()) }));
const completion = z.object({
  error: z.optional(z.unknown()),
  choices: z.optional(
    z.array(z.object({ delta: content, message: content, finish_reason: z.nullish(z.string()) })),
  ),
});

/** The cause is ours to word: the server's own message may repeat the key or the passages. */
export class ModelFailure extends Refusal {
  constructor(
    cause: Wording,
    readonly isOverflow = false,
  ) {
    super('BAD_GATEWAY', cause);
  }
}

function failureIn(body: string, cause: Wording): ModelFailure {
  return OVERFLOW.test(body)
    ? new ModelFailure(say('aiSearch:model.contextTooSmall'), true)
    : new ModelFailure(cause);
}

function choiceIn(json: string) {
  const { error, choices } = completion.parse(JSON.parse(json));
  if (error) throw failureIn(JSON.stringify(error), say('aiSearch:model.reportedError'));
  return choices?.[0];
}

async function* piecesOf(response: Response): AsyncGenerator<string> {
  if (!response.ok)
    throw failureIn(
      await response.text(),
      say('aiSearch:model.badStatus', { status: response.status }),
    );
  if (!response.body || !response.headers.get('content-type')?.includes('event-stream'))
    return yield choiceIn(await response.text())?.message?.content ?? '';
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of events) {
    if (data.trim() === '[DONE]') return;
    const choice = choiceIn(data);
    yield choice?.delta?.content ?? '';
    if (choice?.finish_reason) return;
  }
  throw new ModelFailure(say('aiSearch:model.cutShort'));
}

/** The reply so far, each time it grows, without a reasoning model's thoughts. */
export async function* chat(
  { settings, signal }: Conversation,
  messages: readonly Message[],
): AsyncGenerator<string> {
  let failure = say('aiSearch:model.unreachable');
  try {
    const response = await fetch(settings.url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(settings.key && { authorization: `Bearer ${settings.key}` }),
      },
      body: JSON.stringify({
        model: settings.name ?? undefined,
        messages,
        stream: true,
        temperature: 0,
        max_tokens: MOST.tokens,
      }),
      // The passages go to the operator's server and to no other.
      redirect: 'manual',
      signal,
    });
    failure = say('aiSearch:model.brokenReply');
    let reply = '';
    for await (const piece of piecesOf(response)) {
      reply += piece;
      if (reply.length > MOST.characters)
        throw new ModelFailure(say('aiSearch:model.wroteTooMuch'));
      yield reply.replace(/^\s*<think>[^]*?(?:<\/think>|$)/, '').trimStart();
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if ((signal.reason as Error | undefined)?.name === 'TimeoutError')
      throw new Refusal('GATEWAY_TIMEOUT', say('aiSearch:model.timedOut'));
    throw new ModelFailure(failure);
  }
}

export async function wholeReply(
  conversation: Conversation,
  messages: readonly Message[],
): Promise<string> {
  let whole = '';
  for await (const reply of chat(conversation, messages)) whole = reply;
  return whole;
}
