import type { Context as HonoContext } from 'hono';
import { z } from 'zod/mini';
import { Refusal } from '../refusal';

z.config(z.locales.en());

/** `what` names the text in the error, such as "The body". */
export function parseJson<Shape extends z.ZodMiniType>(
  text: string,
  shape: Shape,
  what: string,
): z.infer<Shape> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal('BAD_USER_INPUT', `${what} is not JSON.`);
  }
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) =>
    [...path.map(String), message].join(': '),
  );
  throw new Refusal('BAD_USER_INPUT', `${what} is not valid. ${causes.join('; ')}.`);
}

export async function readJson<Shape extends z.ZodMiniType>(
  http: HonoContext,
  shape: Shape,
): Promise<z.infer<Shape>> {
  return parseJson(await http.req.text(), shape, 'The body');
}
