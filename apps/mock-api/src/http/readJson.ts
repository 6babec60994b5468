import type { Context as HonoContext } from 'hono';
import { z } from 'zod/mini';
import { atField, joined, say, untranslated, type Message } from '../i18n/message';
import { englishOf } from '../i18n/translate';
import { decodeText, refuseGarbled } from '../import/files/encoding';
import { Refusal } from '../refusal';

z.config(z.locales.en());

/** A form can send a text that is too long. Only a script breaks a shape in any other way. */
function causeOf(issue: z.core.$ZodIssue): Message {
  const { path, message } = issue;
  const isLongText =
    issue.code === 'too_big' && message.startsWith('Too big: expected string to have <=');
  const problem = isLongText
    ? say('request:textTooLong', { count: Number(issue.maximum) })
    : untranslated(message);
  return path.length > 0 ? atField(path.map(String).join(': '), problem) : problem;
}

/** `what` names the text in the error, when it is not the request's body. */
export function parseJson<Shape extends z.ZodMiniType>(
  text: string,
  shape: Shape,
  what?: string,
): z.infer<Shape> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal('BAD_USER_INPUT', untranslated(`${what ?? 'The body'} is not JSON.`));
  }
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const causes = joined(parsed.error.issues.map(causeOf), '; ');
  throw new Refusal(
    'BAD_USER_INPUT',
    what
      ? untranslated(`${what} is not valid. ${englishOf(causes)}.`)
      : say('request:invalidBody', { causes }),
  );
}

export async function readJson<Shape extends z.ZodMiniType>(
  http: HonoContext,
  shape: Shape,
): Promise<z.infer<Shape>> {
  return parseJson(decodeText(new Uint8Array(await http.req.arrayBuffer()), refuseGarbled), shape);
}
