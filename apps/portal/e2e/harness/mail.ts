import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { simpleParser } from 'mailparser';
import type { Server } from './server';

export interface Mail {
  readonly subject: string;
  readonly text: string;
}

async function newestTo(server: Server, address: string, subject: RegExp): Promise<Mail | null> {
  const folder = join(server.dataDir, 'mail');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  for (const name of names.sort().reverse()) {
    const mail = await simpleParser(await readFile(join(folder, name)));
    const isTo = [mail.to ?? []].flat().some(({ text }) => text === address);
    if (isTo && subject.test(mail.subject ?? ''))
      return { subject: mail.subject ?? '', text: mail.text ?? '' };
  }
  return null;
}

/** Waits for a mail in the data folder, and gives the newest that fits. */
export async function mailTo(server: Server, address: string, subject = /^/): Promise<Mail> {
  await expect.poll(() => newestTo(server, address, subject)).not.toBeNull();
  return (await newestTo(server, address, subject)) as Mail;
}
