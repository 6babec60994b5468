import { expect, test } from 'vitest';
import { isSafeToFollow } from './linkSafety';

const HOSTILE = new Set(['bad.example', 'xn--bcher-kva.example']);

test.each([
  'https://vendor.example/advisory?id=1#top',
  'HTTP://notbad.example',
  'https://a.example:8443/x',
])('%s may be followed', (address) => expect(isSafeToFollow(address, HOSTILE)).toBe(true));

test.each([
  'https://bad.example/x',
  'https://WWW.Bad.Example./x',
  'https://bücher.example/',
  'https://b%61d.example/',
  'https://vendor.example@bad.example/',
  'https://bad.example\\.vendor.example/',
  'http://192.0.2.7/x',
  'http://[2001:db8::1]/',
  'http://3221225991/',
  'hxxps://vendor[.]example',
  'javascript:alert(1)',
  'ftp://vendor.example/patch',
  '//vendor.example',
  '/logout',
])('%s may not', (address) => expect(isSafeToFollow(address, HOSTILE)).toBe(false));
