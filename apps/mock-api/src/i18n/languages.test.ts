import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { outcomesOf, takeOn } from '../modules/administration/testing';
import { addCustomer, EMAIL, mailSubjects, PASSWORD } from '../modules/session/testing';
import { Browser } from '../testing/browser';
import { TestServer } from '../testing/testServer';

vi.mock('./loadCatalogue', () => ({
  loadCatalogue: async (locale: string) =>
    ({
      'de-DE': {
        account: { wrongCredentials: 'Falsch.', reset: { subject: 'Passwort für {{vendor}}' } },
        actors: { notFound: 'Kein Akteur heißt „{{handle}}“.' },
        administration: {
          invitation: { subject: 'Einladung' },
          fields: { allowedDomains: 'Erlaubte Domains' },
          problems: { notADomain: '„{{value}}“ ist keine Domain.' },
        },
      },
      'pl-PL': {
        account: { reset: { subject: 'Hasło' } },
        request: { textTooLong_many: 'Najwyżej {{count}} znaków' },
      },
    })[locale] ?? {},
}));

let server;
beforeEach(async () => {
  server = await TestServer.start();
  await addCustomer(server, 'Customer', EMAIL);
});
afterEach(() => server.stop());

const speaking = (language: string): Browser =>
  new Browser(server, '192.0.2.1', {
    'accept-language': language,
    'content-type': 'application/json',
  });

async function signedIn(language: string): Promise<Browser> {
  const browser = speaking(language);
  await browser.signIn(EMAIL, PASSWORD);
  return browser;
}

const ENGLISH = 'The e-mail address or the password is not correct.';

it.each([
  ['de', 'Falsch.'],
  ['cy, en;q=0.5, de-AT ; q=0.9', 'Falsch.'],
  ['de;q=0, cy', ENGLISH],
  ['pl', ENGLISH],
  ['*', ENGLISH],
  [';;,q=,', ENGLISH],
])('answers Accept-Language "%s" with "%s"', async (language, message) => {
  const { body } = await speaking(language).signIn(EMAIL, 'not the password');
  expect(body).toEqual({ code: 'INVALID_CREDENTIALS', message });
});

it('words a GraphQL refusal, and leaves what the user typed as text', async () => {
  const query = '{ dossierTtps(id: "$t(request:forbidden) <b> $&") { __typename } }';
  const { body } = await (await signedIn('de')).call('POST', 'graphql', { query });
  expect(body!.errors[0].message).toBe('Kein Akteur heißt „$t(request:forbidden) <b> $&“.');
});

it('words each part of a refusal that has several', async () => {
  const admin = await server.caller();
  const reply = await admin.fetch('/api/organisation/update', {
    method: 'POST',
    headers: { 'accept-language': 'de' },
    body: JSON.stringify({ organisationId: await takeOn(admin, 'acme'), allowedDomains: ['a!b'] }),
  });
  expect((await reply.json()).message).toBe('Erlaubte Domains: „a!b“ ist keine Domain.');
});

it("takes the language's own plural form", async () => {
  const browser = await signedIn('pl');
  await browser.call('PUT', 'aisearch/consent', { consent: true });
  const feedback = { ref_id: 'x'.repeat(101), query: 'Who?', answer: '', is_helpful: true };
  const { body } = await browser.call('POST', 'aisearch/feedback', feedback);
  expect(body!.message).toContain('ref_id: Najwyżej 100 znaków');
});

it("mails in the recipient's choice, else in their browser's language, and never the asker's", async () => {
  const subjects = async (): Promise<string[]> => {
    await speaking('pl').call('POST', 'user/reset/password', { email: EMAIL });
    return mailSubjects(server);
  };
  expect(await subjects()).toEqual([expect.stringContaining('password')]);
  const browser = await signedIn('de');
  expect(await subjects()).toEqual([`Passwort für ${server.config.vendorName}`]);
  await browser.call('PUT', 'user/profile', { language: 'pl-PL' });
  expect(await subjects()).toEqual(['Hasło']);
});

it("invites in the inviter's language", async () => {
  const admin = await server.caller();
  await admin.fetch('/api/user/profile', { method: 'PUT', body: '{"language":"de-DE"}' });
  await outcomesOf(admin, await takeOn(admin, 'acme'), 'bo@acme.example');
  expect(await mailSubjects(server)).toEqual(['Einladung']);
});
