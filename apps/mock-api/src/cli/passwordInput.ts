import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { untranslated } from '../i18n/message';
import { decodeText, refuseGarbled } from '../import/files/encoding';
import { Refusal } from '../refusal';

async function askUnseen(input: Readable, prompts: Writable): Promise<string> {
  // With no output, readline edits the line and echoes nothing.
  const terminal = createInterface({ input, terminal: true, historySize: 0 });
  const typed: string[] = [];
  prompts.write('Password: ');
  for await (const line of terminal) {
    if (typed.push(line) === 2) break;
    prompts.write('\nThe same again: ');
  }
  terminal.close();
  prompts.write('\n');
  const [first, second] = typed;
  if (second !== undefined && first === second) return second;
  const cause = second === undefined ? 'No password was given.' : 'The two passwords differ.';
  throw new Refusal('BAD_USER_INPUT', untranslated(cause));
}

/** From a pipe or a file, or typed twice at a terminal. */
export async function readPassword(
  input: Readable & { isTTY?: boolean },
  prompts: Writable,
): Promise<string> {
  if (input.isTTY) return askUnseen(input, prompts);
  // No one could type a line break into the sign-in form.
  const [password = '', ...others] = decodeText(await buffer(input), refuseGarbled)
    .split(/[\r\n]/)
    .filter((line) => line.trim());
  if (others.length === 0) return password;
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(`A password is one line, and the input has ${others.length + 1}.`),
  );
}
