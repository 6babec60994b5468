import type { AiAnswer, AiDraft, AiQuestion } from '@farwatch/domain';
import { createParser } from 'eventsource-parser';
import { ApiError, type Transport } from '../transport';
import { aiSearchEvent, aiSearchReply, type AiSearchReply, type AiSearchRequest } from './rest';

export interface AiAsking extends AiQuestion {
  readonly signal: AbortSignal;
  readonly onDraft: (draft: AiDraft) => void;
}

function answerOf({ data }: AiSearchReply): AiAnswer {
  const { mode, language, statements, references } = data;
  return {
    ...{ mode, language, statements, references },
    refId: data.ref_id,
    question: data.query,
    text: data.answer,
    englishQuestion: data.english_query,
    englishText: data.english_answer,
  };
}

async function readStream(
  body: ReadableStream<BufferSource>,
  onDraft: AiAsking['onDraft'],
): Promise<AiAnswer | null> {
  let answer: AiAnswer | null = null;
  const parser = createParser({
    onEvent({ data }) {
      const event = aiSearchEvent.parse(JSON.parse(data));
      if (event.type === 'error') throw new ApiError(event.message, event);
      if (event.type === 'draft') onDraft(event.data);
      else answer = answerOf(event);
    },
  });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read())
    parser.feed(read.value);
  return answer;
}

/** A backend may answer with a stream or with plain JSON. A stream cut short counts as a 502. */
export async function askQuestion(transport: Transport, asking: AiAsking): Promise<AiAnswer> {
  const { question, isQuotedOnly, signal, onDraft } = asking;
  const request: AiSearchRequest = { ask: question, quoted: isQuotedOnly, stream: true };
  const response = await transport.send('POST', '/aisearch/search', request, signal);
  let cause: unknown;
  try {
    const answer =
      response.body && response.headers.get('content-type')?.includes('event-stream')
        ? await readStream(response.body, onDraft)
        : answerOf(aiSearchReply.parse(await response.json()));
    if (answer) return answer;
  } catch (error) {
    if (error instanceof ApiError || signal.aborted) throw error;
    cause = error;
  }
  throw new ApiError('The answer was cut short.', { status: 502, code: 'BAD_REPLY' }, { cause });
}
