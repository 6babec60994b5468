import type { IocType } from './indicator';

/** Spelt in lower case without punctuation. */
const NAMES: Record<IocType, string> = {
  ipv4: 'ip ips ipsrc ipdst ipsrcport ipdstport ipport ipaddress ipaddresses ipaddr ipv4addr ipv4address',
  ipv6: 'ipv6addr ipv6address',
  cidr: 'iprange netblock subnet ipv4cidr ipv6cidr',
  domain: 'domains domainname hostname hostnames hostnameport host fqdn subdomain onionaddress',
  url: 'urls uri',
  email:
    'emails emailsrc emaildst emailaddr emailaddress emailreplyto emailsender sender ' +
    'whoisregistrantemail dnssoaemail',
  md5: 'md5hash hashmd5 filehashmd5 filemd5',
  sha1: 'sha1hash hashsha1 filehashsha1 filesha1',
  sha256: 'sha256hash hashsha256 filehashsha256 filesha256 sha2 hash hashes filehash',
  sha512: 'sha512hash hashsha512 filehashsha512 filesha512',
  filename: 'filenames emailattachment',
  filepath: 'filepaths path pdb directory',
  regkey: 'registry registrykey windowsregistrykey',
  mutex: 'mutant',
  process: 'processes processname',
  'app-id': 'mobileapplicationid packagename bundleid chromeextensionid',
  certificate:
    'cert x509 x509certificate x509fingerprintmd5 x509fingerprintsha1 x509fingerprintsha256',
  'user-agent': '',
  'email-subject': 'subject',
  phone: 'phonenumber telephone whoisregistrantphone',
  wallet: 'btc xmr dash eth bitcoin bitcoinaddress',
  other:
    'imphash authentihash pehash impfuzzy ssdeep tlsh vhash telfhash cdhash sha224 sha384 ' +
    'ja3 ja3fingerprintmd5 jarm jarmfingerprint hasshmd5 hasshservermd5 namedpipe macaddress ' +
    'windowsscheduledtask windowsservicename windowsservicedisplayname',
};

const squeeze = (word: string): string => word.toLowerCase().replace(/[^a-z\d]/g, '');

let typesByName: Map<string, IocType> | undefined;

/**
 * The type that MISP or a publisher means by a word, as a hint for `parseIndicator`: `ip` gives
 * `ipv4` and `hash` gives `sha256`, and the value's shape then corrects it.
 */
export function iocTypeFromName(word: string): IocType | null {
  typesByName ??= new Map(
    (Object.keys(NAMES) as IocType[]).flatMap((type) =>
      [squeeze(type), ...NAMES[type].split(' ')].filter(Boolean).map((name) => [name, type]),
    ),
  );
  return typesByName.get(squeeze(word)) ?? null;
}
