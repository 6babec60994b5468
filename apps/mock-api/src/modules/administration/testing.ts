import type { Answer, Browser } from '../../testing/browser';
import type { Caller, TestServer } from '../../testing/testServer';
import { PASSWORD } from '../session/testing';

interface Listed<Row> {
  readonly content: Row[];
}

export async function post(
  caller: Caller,
  path: string,
  body?: object,
  method = 'POST',
): Promise<Answer> {
  const reply = await caller.fetch(`/api/${path}`, { method, body: JSON.stringify(body) });
  return { status: reply.status, body: JSON.parse((await reply.text()) || 'null') as never };
}

/** Adds a customer through the API, whose people are at `NAME.example`. Gives its id. */
export async function takeOn(admin: Caller, name: string, fields: object = {}): Promise<string> {
  const draft = { name, allowedDomains: [`${name}.example`], ...fields };
  const { status, body } = await post(admin, 'organisation/create', draft);
  if (status !== 200) throw new Error(JSON.stringify(body));
  return String(body?.organisationId);
}

export async function userNamed(admin: Caller, email: string): Promise<Record<string, unknown>> {
  const query = `query ($email: String!) {
    userSearchingAll(search: $email) { content { userId email userName role status hasTwoFactor } }
  }`;
  const { content } = (await admin.get(query, { email })) as Listed<Record<string, unknown>>;
  return content.find((user) => user.email === email) ?? {};
}

export async function outcomesOf(
  caller: Caller,
  organisationId: string,
  text: string,
): Promise<string[]> {
  const { body } = await post(caller, 'user/invitation', { organisationId, text });
  return (body?.results as { outcome: string }[]).map(({ outcome }) => outcome);
}

/** The link in the one invitation that is waiting to be sent. */
export async function mailedLink(server: TestServer): Promise<{ uid: string; token: string }> {
  const [mail, ...more] = await server.mail();
  const [, uid, token] = /\/registration\/(\S+)\/(\S+)/.exec(mail?.text ?? '') ?? [];
  if (!uid || !token || more.length > 0) throw new Error('Not exactly one invitation was sent.');
  return { uid, token };
}

export function register(browser: Browser, link: object): Promise<Answer> {
  const person = { firstName: 'Ana', surname: 'Sample', password: PASSWORD };
  return browser.call('POST', 'user/registration', { ...link, ...person });
}
