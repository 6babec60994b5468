import type { IocType } from '@farwatch/domain';
import { escapeField } from '../escapeMarkdown';
import type { ListFacts } from './listFacts';

const MAX_NOTES = 50;

const KINDS: Record<IocType, string> = {
  domain: 'domains',
  ipv4: 'IP addresses',
  ipv6: 'IP addresses',
  cidr: 'address ranges',
  url: 'URLs',
  email: 'e-mail addresses',
  md5: 'MD5 hashes',
  sha1: 'SHA-1 hashes',
  sha256: 'SHA-256 hashes',
  sha512: 'SHA-512 hashes',
  filename: 'file names',
  filepath: 'file paths',
  regkey: 'registry keys',
  mutex: 'mutexes',
  process: 'process names',
  'app-id': 'application ids',
  certificate: 'certificates',
  'user-agent': 'user agents',
  'email-subject': 'e-mail subjects',
  phone: 'phone numbers',
  wallet: 'wallets',
  other: 'other values',
};

const english = new Intl.ListFormat('en-GB');
// In a code span, an address that a note mentions cannot become a link.
const asNote = (text: string): string =>
  text
    .split(/(\S*(?::\/\/|www\.|\w@\w)\S*)/)
    .map((part, at) => (at % 2 === 1 ? `\`${part.replaceAll('`', "'")}\`` : escapeField(part)))
    .join('');

/** Made from the values alone, so that neither separators, encoding nor the file's name change it. */
export function describeList(facts: ListFacts): { summary: string; markdown: string } {
  const kinds = (Object.keys(KINDS) as IocType[]).filter((type) => facts.types.has(type));
  const sentence = (lead: string, items: Set<string>): string[] =>
    items.size > 0 ? [`${lead} ${english.format([...items].sort().slice(0, 12))}.`] : [];
  const summary = [
    `A list of ${english.format(new Set(kinds.map((type) => KINDS[type])))}.`,
    ...sentence('The publisher classifies them as', facts.classifications),
    ...sentence('It names', facts.actors),
  ].join(' ');

  const section = (heading: string, items: Set<string>): string[] => {
    const lines = [...items]
      .sort()
      .slice(0, MAX_NOTES)
      .map((item) => `- ${asNote(item)}`);
    return lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
  };
  const blocks = [
    asNote(summary),
    ...section("The publisher's notes", facts.comments),
    ...section('Vulnerabilities', facts.cveIds),
    ...section('References', facts.links),
  ];
  return { summary, markdown: `${blocks.join('\n\n')}\n` };
}
