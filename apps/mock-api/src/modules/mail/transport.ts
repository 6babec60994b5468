import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SendMailOptions } from 'nodemailer';
import type { Config } from '../../config';

const SMTP_WAIT_MS = 30_000;

/** `name` is unique to the mail, and safe in a file's name. */
export type Transport = (message: SendMailOptions, name: string) => Promise<void>;

export const mailFolderOf = (dataFolder: string): string => join(dataFolder, 'mail');

const NO_OUTSIDE_CONTENT = { disableFileAccess: true, disableUrlAccess: true };

function toFolder(folder: string): Transport {
  return async (message, name) => {
    const { createTransport } = await import('nodemailer');
    const options = { streamTransport: true, buffer: true, newline: 'windows' } as const;
    const sent = await createTransport({ ...options, ...NO_OUTSIDE_CONTENT }).sendMail(message);
    // The files hold sign-in links, so they are the owner's alone.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, `${name}.eml`);
    await writeFile(`${file}.part`, sent.message, { mode: 0o600 });
    await rename(`${file}.part`, file);
  };
}

function toServer(url: string): Transport {
  return async (message) => {
    const { createTransport } = await import('nodemailer');
    await createTransport({
      url,
      connectionTimeout: SMTP_WAIT_MS,
      greetingTimeout: SMTP_WAIT_MS,
      socketTimeout: SMTP_WAIT_MS,
    }).sendMail({ ...message, ...NO_OUTSIDE_CONTENT });
  };
}

export function transportFor({ smtpUrl }: Config, dataFolder: string): Transport {
  return smtpUrl ? toServer(smtpUrl) : toFolder(mailFolderOf(dataFolder));
}
