import type { AiStatement } from '@farwatch/domain';
import { say } from '../../../i18n/message';
import { answerText } from '../answerText';
import { chat, ModelFailure, wholeReply, type Conversation } from './chat';
import { answerPrompt, NO_ANSWER, translationPrompt } from './prompts';
import { statementsIn, type Citable } from './statements';

type OnProgress = (statements: readonly AiStatement[]) => void;

/** No statements means that the model found no answer. A context too small gets half the passages. */
export async function writeAnswer(
  conversation: Conversation,
  asked: { question: string; language: string },
  citable: Citable,
  onProgress: OnProgress,
): Promise<AiStatement[]> {
  const isEnglish = asked.language === 'en';
  const read = (reply: string, isComplete: boolean): AiStatement[] =>
    statementsIn(reply, citable, { isEnglish, isComplete }).filter(
      ({ text }) => !text.includes(NO_ANSWER),
    );
  let whole = '';
  let sent = 0;
  try {
    for await (whole of chat(
      conversation,
      answerPrompt(asked.question, asked.language, [...citable]),
    )) {
      const statements = read(whole, false);
      if (statements.length > sent) onProgress(statements);
      sent = statements.length;
    }
  } catch (error) {
    if (!(error instanceof ModelFailure && error.isOverflow) || citable.size === 1) throw error;
    const fewer = new Map([...citable].slice(0, Math.ceil(citable.size / 2)));
    return writeAnswer(conversation, asked, fewer, onProgress);
  }
  const statements = read(whole, true);
  if (whole.includes(NO_ANSWER) && statements.every(({ kind }) => kind === 'unsupported'))
    return [];
  if (statements.length === 0) throw new ModelFailure(say('aiSearch:model.wroteNothing'));
  return statements;
}

export async function inEnglish(
  conversation: Conversation,
  statements: readonly AiStatement[],
  citable: Citable,
): Promise<AiStatement[]> {
  const written = answerText(statements.map((statement) => ({ ...statement, kind: 'written' })));
  const reply = await wholeReply(conversation, translationPrompt(written));
  return statementsIn(reply, citable, { isEnglish: true, isComplete: true });
}
