import { defang, LEVELS, type IocType } from '@farwatch/domain';
import type { IocDraft } from '../../import/records';
import { ACTORS, type SampleActor } from './actors';
import { CYBERCRIME, ESPIONAGE, PUBLIC, type AddressedRecord, type Audience } from './audience';
import type { Calendar } from './calendar';
import { seededRandom, type Random } from './random';
import { inventedHash } from './reports/writtenReport';

const WORDS = `account billing cloud secure update portal parcel invoice status mirror office wallet
  support static verify backup meeting archive notice gateway`.split(/\s+/);

function host(random: Random): string {
  return `${random.pick(WORDS)}-${random.pick(WORDS)}${random.between(2, 99)}.example`;
}

const digest = (algorithm: Parameters<typeof inventedHash>[1]) => (random: Random) =>
  inventedHash(String(random.fraction()), algorithm);
const group = (random: Random): string => random.between(0x1000, 0xffff).toString(16);

type Maker = [type: IocType, comment: string, make: (random: Random, tool: string) => string];

// Addresses stay below 198.51.100.200 and out of 203.0.113.0/24, which the written reports use:
// what only one of those reports holds must not turn up in a list, nor inside one of its ranges.
const COMMON: Maker[] = [
  ['domain', 'Command and control', host],
  ['sha256', 'Payload', digest('sha256')],
  [
    'url',
    'Payload download',
    (random) => `https://${host(random)}/${random.pick(WORDS)}/${group(random)}`,
  ],
  [
    'ipv4',
    'Command and control',
    (random) =>
      random.chance(0.6)
        ? `192.0.2.${random.between(16, 254)}`
        : `198.51.100.${random.between(16, 127)}`,
  ],
  ['md5', 'Dropper', digest('md5')],
  ['sha1', 'Loader', digest('sha1')],
  ['ipv6', 'Relay', (random) => `2001:db8:${group(random)}::${group(random)}`],
  ['email', 'Phishing sender', (random) => `${random.pick(WORDS)}@${host(random)}`],
];

const RARE: Maker[] = [
  ['cidr', 'Rented range', (random) => `198.51.100.${128 + random.between(0, 7) * 8}/29`],
  ['cidr', 'Rented range', (random) => `2001:db8:${group(random)}::/48`],
  ['sha512', 'Installer', digest('sha512')],
  ['filename', 'Dropped file', (random, tool) => `${tool}-${random.pick(WORDS)}.dll`],
  ['filepath', 'Staging folder', (_, tool) => `C:\\ProgramData\\${tool}\\cache.dat`],
  ['regkey', 'Persistence', (_, tool) => `HKCU\\Software\\${tool}\\Run`],
  ['mutex', 'Infection marker', (random, tool) => `Global\\${tool}-${group(random)}`],
  ['process', 'Running implant', (_, tool) => `${tool}d`],
  ['app-id', 'Mobile package', (_, tool) => `example.${tool}.viewer`],
  ['certificate', 'Server certificate', digest('sha1')],
  ['user-agent', 'Check-in', (random, tool) => `${tool}/${random.between(1, 9)}.0 (compatible)`],
  [
    'email-subject',
    'Lure',
    (random) => `Your ${random.pick(WORDS)} request ${random.between(1000, 9999)} is on hold`,
  ],
  ['phone', 'Caller', (random) => `+1-202-555-01${random.between(10, 99)}`],
  ['wallet', 'Payment address', (random, tool) => `sample1${tool}${group(random)}`],
  ['other', 'Campaign marker', (random, tool) => `${tool}:${group(random)}`],
];

function indicatorsOf(tool: string, random: Random): IocDraft[] {
  const makers = [
    ...Array.from({ length: random.between(60, 240) }, () => random.favour(COMMON)),
    ...RARE.filter(() => random.chance(0.4)),
  ];
  const drafts = makers.map(([type, comment, make]): IocDraft => {
    const value = make(random, tool.toLowerCase());
    return {
      type,
      value,
      original: defang(value, type),
      comment,
      confidence: random.favour(LEVELS),
    };
  });
  return [...new Map(drafts.map((draft) => [draft.value, draft])).values()];
}

function audienceOf({ actorType }: SampleActor, index: number): Audience {
  if (actorType === 'Hacktivist' || index % 2 === 1) return PUBLIC;
  return actorType === 'Criminal' ? CYBERCRIME : ESPIONAGE;
}

/** One list of indicators for each actor's main tool. */
export function indicatorListRecords(calendar: Calendar): AddressedRecord[] {
  const random = seededRandom(113);
  return ACTORS.map((actor, index) => {
    const [tool = actor.name, description = ''] = Object.entries(actor.tools)[0] ?? [];
    const iocs = indicatorsOf(tool, random);
    const audience = audienceOf(actor, index);
    const version = calendar.instant(random.between(25, 540));
    const summary = `${iocs.length} indicators from ${actor.name} operations that used ${tool}.`;
    return {
      audience,
      record: {
        kind: 'report',
        place: tool,
        version,
        report: {
          key: `sample:indicators:${tool}`,
          format: 'ioc-list',
          title: `${tool} indicators`,
          summary,
          markdown: `${summary}\n\n**${tool}:** ${description}\n\nServers change hands, so check an address’s date before you block it.`,
          publishedAt: version,
          publisher: 'Farwatch sample',
          tlp: audience === PUBLIC ? 'CLEAR' : 'AMBER',
          priority: random.pick(LEVELS),
          categories: ['Indicators'],
          tags: [tool.toLowerCase()],
          sectors: actor.sectors,
          actorNames: [actor.name],
          iocs,
        },
      },
    };
  });
}
