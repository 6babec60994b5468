const MOST_CAUSES = 3;
const LONGEST_MESSAGE = 500;

export interface ErrorDescription {
  readonly type: string;
  readonly message: string;
  readonly code?: string;
  readonly stack?: string[];
  readonly cause?: ErrorDescription;
}

/** Parsers and databases quote the input that they fail on, and an address may hold a password. */
function withoutValues(message: string): string {
  return message
    .replace(/"[^]*"|(?<!\w)'[^]*'/g, '"…"')
    .slice(0, LONGEST_MESSAGE)
    .replace(/:\/\/(?:[^\s/]*@)?([^\s/?#]*)\S*/g, '://$1');
}

/** Other properties are left out: drivers attach statements, parameters and whole requests. */
export function describeError(error: unknown, depth = 0): ErrorDescription {
  if (!(error instanceof Error))
    return { type: typeof error, message: withoutValues(String(error)) };
  const frames = error.stack?.replace(error.message, '').match(/(?<=^ +at ).*/gm);
  return {
    type: error.constructor.name,
    message: withoutValues(error.message),
    ...('code' in error && { code: String(error.code) }),
    ...(frames && { stack: [...frames] }),
    ...(error.cause !== undefined &&
      depth < MOST_CAUSES && { cause: describeError(error.cause, depth + 1) }),
  };
}
