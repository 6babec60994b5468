import type { AiStatement } from '@farwatch/domain';

const DECLINED =
  "Provided documents didn't contain the necessary information to provide the answer";

/** A paragraph for each statement, for clients that read no more than `answer`. */
export function answerText(statements: readonly AiStatement[]): string {
  const paragraphs = statements.map(({ text, kind, citations }) =>
    [
      text,
      ...citations.map((number) => `[${number}]`),
      ...(kind === 'unsupported' ? ['[unsupported]'] : []),
    ].join(' '),
  );
  return paragraphs.join('\n\n') || DECLINED;
}
