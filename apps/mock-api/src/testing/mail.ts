import { simpleParser } from 'mailparser';

export interface ReadMail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** Raw, by lower-case name. */
  readonly headers: Readonly<Record<string, string>>;
}

/** As a mail program would show it. */
export async function readMail(source: Buffer): Promise<ReadMail> {
  const { to, subject = '', text = '', headerLines } = await simpleParser(source);
  const addresses = [to ?? []].flat().flatMap(({ value }) => value.map(({ address }) => address));
  const headers = headerLines.map(({ key, line }) => [key, line.slice(key.length + 1).trim()]);
  return { to: addresses.join(', '), subject, text, headers: Object.fromEntries(headers) };
}
