import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { readPassword } from './passwordInput';

function type(keys: string | Buffer, isTTY = true) {
  const prompts = new PassThrough({ encoding: 'utf8' });
  const password = readPassword(Object.assign(new PassThrough().end(keys), { isTTY }), prompts);
  return { password, shown: () => prompts.read() };
}

it('asks twice at a terminal, and shows nothing that is typed', async () => {
  const { password, shown } = type('quay lanterx\x7fn\rquay lantern\r');
  expect(await password).toBe('quay lantern');
  expect(shown()).toBe('Password: \nThe same again: \n');
});

it.each([
  ['quay lantern\rquay lantren\r', 'The two passwords differ.'],
  ['quay lantern\r\x03', 'No password was given.'],
])('refuses the keys %j', async (keys, cause) => {
  await expect(type(keys).password).rejects.toThrow(cause);
});

it('reads a file as an editor saves it, and asks nothing', async () => {
  const { password, shown } = type('\uFEFF quay lantern \r\n', false);
  expect(await password).toBe(' quay lantern ');
  expect(shown()).toBeNull();
});

it('reads a file as PowerShell saves it, and refuses a second line', async () => {
  const saved = Buffer.from('\uFEFFquay lantérn\r\n\r\n', 'utf16le');
  expect(await type(saved, false).password).toBe('quay lantérn');
  await expect(type('quay\nlantern\n', false).password).rejects.toThrow('the input has 2');
});
