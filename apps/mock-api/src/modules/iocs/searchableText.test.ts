import { expect, it } from 'vitest';
import { searchableText } from './searchableText';

it.each(['\n', '\r\n', '\r', '\r\r\n'])('decodes a message whose lines end in %j', async (end) => {
  const lines = [
    'From: a@a.example',
    'Content-Transfer-Encoding: quoted-printable',
    '',
    'http://b.example/?x=3D=',
    '1',
  ];
  expect(await searchableText(Buffer.from(lines.join(end)))).toContain('http://b.example/?x=1');
});
