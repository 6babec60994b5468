import { expect, it } from 'vitest';
import { readConfig } from './config';

it('reads the same settings from a file with Windows line ends', () => {
  const settings = Object.entries({
    FARWATCH_VENDOR_NAME: 'Acme',
    FARWATCH_VENDOR_LOGO_URL: 'https://acme.example/logo.svg',
    FARWATCH_CONTACT_EMAIL: 'hello@acme.example',
    FARWATCH_MISP_URL: 'https://misp.acme.example',
    FARWATCH_DESK_EMAIL: 'desk@acme.example',
    FARWATCH_MAIL_FROM: '',
  });
  const read = (end: string) =>
    readConfig(Object.fromEntries(settings.map(([name, value]) => [name, value + end])));
  expect(read('\r')).toEqual(read(''));
});
