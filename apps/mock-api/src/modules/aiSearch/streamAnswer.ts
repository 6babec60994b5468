import type { AiSearchReply, AiSearchStreamEvent } from '@farwatch/api-client/contract';
import type { Word } from '../../i18n/translate';
import { reportFault } from '../../monitoring/log';
import { Refusal, STATUS_BY_CODE } from '../../refusal';
import type { Listener } from './answer';

const HEADERS = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };

function errorEvent(error: unknown, word: Word): AiSearchStreamEvent {
  if (error instanceof Refusal)
    return {
      type: 'error',
      status: STATUS_BY_CODE[error.code],
      code: error.code,
      message: word(error.wording),
    };
  const message = 'The server is temporarily unavailable. Please try again later.';
  return { type: 'error', status: 500, message, ...reportFault(error) };
}

/** The reply starts with its first event, so that an earlier failure has an HTTP status of its own. */
export function streamAnswer(
  signal: AbortSignal,
  word: Word,
  answer: (listener: Listener) => Promise<AiSearchReply['data']>,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const gone = new AbortController();
    signal.addEventListener('abort', () => gone.abort());
    let hasStarted = false;
    const body = new ReadableStream<Uint8Array>({
      cancel: () => gone.abort(),
      start(stream) {
        const send = (event: AiSearchStreamEvent): void => {
          if (!hasStarted) queueMicrotask(() => resolve(new Response(body, { headers: HEADERS })));
          hasStarted = true;
          if (gone.signal.aborted) return;
          stream.enqueue(Buffer.from(`data: ${JSON.stringify(event)}\n\n`));
          if (event.type !== 'draft') stream.close();
        };
        answer({ signal: gone.signal, onDraft: (data) => send({ type: 'draft', data }) }).then(
          (data) => send({ type: 'answer', data }),
          (error: unknown) => (hasStarted ? send(errorEvent(error, word)) : reject(error)),
        );
      },
    });
  });
}
