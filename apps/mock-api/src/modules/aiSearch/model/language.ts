import { AI_LIMITS } from '@farwatch/domain';
import { z } from 'zod/mini';
import { wholeReply, type Conversation } from './chat';
import { questionPrompt } from './prompts';

export interface Understood {
  readonly language: string;
  readonly english: string;
}

/** English words that no other of the portal's languages has. */
const PLAINLY_ENGLISH =
  /\b(?:what|which|who|whom|whose|how|when|where|why|does|the|about|there|with)\b/i;

const translation = z.object({
  language: z.string().check(z.regex(/^[a-z]{2,3}(?:-[a-z]{2})?$/i)),
  english: z.string().check(z.trim(), z.minLength(1), z.maxLength(2 * AI_LIMITS.question)),
});

function jsonIn(reply: string): unknown {
  try {
    return JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1));
  } catch {
    return null;
  }
}

/** The sources are searched in English. A reply that cannot be read leaves the question as it is. */
export async function understand(
  conversation: Conversation,
  question: string,
): Promise<Understood> {
  const asIs = { language: 'en', english: question };
  if (PLAINLY_ENGLISH.test(question) && !/(?![a-z])\p{L}/iu.test(question)) return asIs;
  const { data } = translation.safeParse(
    jsonIn(await wholeReply(conversation, questionPrompt(question))),
  );
  const language = data?.language.toLowerCase().replace(/-.*/, '');
  return data && language && language !== 'en' ? { language, english: data.english } : asIs;
}
