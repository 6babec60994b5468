import { scryptSync } from 'node:crypto';
import { Browser } from '../../testing/browser';
import type { TestServer } from '../../testing/testServer';
import { addUser } from '../accounts/users';

export const EMAIL = 'ana@customer.example';
export const PASSWORD = 'lantern over the quay';
export const NEW_PASSWORD = 'a heron on the breakwater';

/** A hash names its own cost, so tests that guess many times can store a cheap one. */
export const PASSWORD_HASH = `scrypt$16$8$1$$${scryptSync(PASSWORD, '', 32, { N: 16 }).toString('base64')}`;

export async function addCustomer(server: TestServer, name: string, email: string): Promise<void> {
  await server.addOrganisation(name);
  const user = { email, role: 'CNTNT', organisation: name, passwordHash: PASSWORD_HASH } as const;
  await addUser(server.installation.db, user, server.clock.now);
}

/** A new browser that has given the right password. */
export async function signedInBrowser(server: TestServer, email = EMAIL): Promise<Browser> {
  const browser = new Browser(server);
  await browser.signIn(email, PASSWORD);
  return browser;
}

export async function mailSubjects(server: TestServer): Promise<string[]> {
  return (await server.mail()).map(({ subject }) => subject);
}
