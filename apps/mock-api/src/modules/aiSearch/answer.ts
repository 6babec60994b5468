import type { AiSearchReply, AiSearchRequest } from '@farwatch/api-client/contract';
import { passageAnchor, type AiDraft, type AiReference, type AiStatement } from '@farwatch/domain';
import { digestOf } from '../../database/digests';
import type { Context } from '../../http/context';
import { log } from '../../monitoring/log';
import { Refusal } from '../../refusal';
import { answerText } from './answerText';
import { inertText } from './inertText';
import type { Conversation } from './model/chat';
import { understand } from './model/language';
import { inEnglish, writeAnswer } from './model/writeAnswer';
import type { Passage } from './ranking/passages';
import { retrieve } from './ranking/retrieve';

type Answer = AiSearchReply['data'];

export interface Listener {
  /** Aborted when the asker has gone. */
  readonly signal: AbortSignal;
  readonly onDraft: (draft: AiDraft) => void;
}

function referenceTo({ source: { id, kind, title, tlp, date }, sentences }: Passage): AiReference {
  const text = sentences.map((sentence) => sentence.text).join(' ');
  const anchor = sentences[0]?.factAnchor ?? passageAnchor(text);
  return { id, kind, title: inertText(title), passage: inertText(text), tlp, date, anchor };
}

function quotations(
  passages: readonly Passage[],
  isWanted: (passage: Passage) => boolean,
): AiStatement[] {
  return passages.filter(isWanted).map((passage) => ({
    text: referenceTo(passage).passage,
    kind: passage.sentences[0]?.factAnchor ? 'fact' : 'quoted',
    citations: [passages.indexOf(passage) + 1],
  }));
}

function finished(
  query: string,
  draft: AiDraft,
  english: { question: string; statements: readonly AiStatement[] } = { question: query, ...draft },
): Answer {
  const answer = answerText(draft.statements);
  return {
    ...draft,
    references: draft.statements.length > 0 ? draft.references : [],
    ref_id: digestOf(`${query}\n${answer}`),
    query,
    answer,
    english_query: english.question,
    english_answer: answerText(english.statements),
  };
}

function quotedDraft(passages: readonly Passage[], language: string): AiDraft {
  const statements = quotations(passages, () => true);
  return { mode: 'quoted', language, statements, references: passages.map(referenceTo) };
}

async function modelAnswer(
  context: Context,
  question: string,
  conversation: Conversation,
  onDraft: Listener['onDraft'],
): Promise<Answer> {
  const { language, english } = await understand(conversation, question);
  const passages = await retrieve(context, english);
  const references = passages.map(referenceTo);
  const englishQuestion = language === 'en' ? question : inertText(english);
  const citable = new Map(
    references
      .map((one, index) => [index + 1, one] as const)
      .filter(([, { tlp }]) => tlp !== 'RED'),
  );
  if (citable.size === 0) {
    const draft = quotedDraft(passages, language);
    return finished(question, draft, { ...draft, question: englishQuestion });
  }

  const draftOf = (statements: readonly AiStatement[]): AiDraft => ({
    mode: 'model',
    language,
    statements,
    references,
  });
  const written = await writeAnswer(conversation, { question, language }, citable, (statements) =>
    onDraft(draftOf(statements)),
  );
  // What the model may not read is quoted after what it wrote.
  const withheld = quotations(passages, ({ source }) => source.tlp === 'RED');
  let translated = written;
  if (language !== 'en' && written.length > 0) {
    onDraft(draftOf(written));
    translated = await inEnglish(conversation, written, citable);
  }
  // Only the translation can be compared with the passages word by word.
  const checked = written.map((statement, index): AiStatement =>
    translated.length === written.length && translated[index]?.kind === 'unsupported'
      ? { ...statement, kind: 'unsupported' }
      : statement,
  );
  return finished(question, draftOf([...checked, ...withheld]), {
    question: englishQuestion,
    statements: [...translated, ...withheld],
  });
}

export async function answerQuestion(
  context: Context,
  { ask, quoted = false }: AiSearchRequest,
  listener: Listener,
): Promise<Answer> {
  const settings = context.config.model;
  if (!settings || quoted) return finished(ask, quotedDraft(await retrieve(context, ask), 'en'));

  const stop = new AbortController();
  const timer = setTimeout(
    () => stop.abort(new DOMException('', 'TimeoutError')),
    settings.timeoutMs,
  );
  listener.signal.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
  try {
    return await modelAnswer(context, ask, { settings, signal: stop.signal }, listener.onDraft);
  } catch (error) {
    if (error instanceof Refusal && !listener.signal.aborted)
      log.warn({ err: error }, 'The language model gave no answer');
    throw error;
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
