import type { IocType } from '@farwatch/domain';
import type { ExportedIoc } from './exported';

export interface MispTag {
  readonly name: string;
  readonly colour?: string;
}

export interface MispAttribute {
  readonly uuid: string;
  readonly type: string;
  readonly category: string;
  readonly value: string;
  readonly to_ids: boolean;
  readonly timestamp: string;
  readonly deleted: boolean;
  readonly comment?: string;
  readonly disable_correlation?: boolean;
  readonly Tag?: readonly MispTag[];
}

export interface MispVersion {
  readonly uuid: string;
  /** In seconds. */
  readonly timestamp: number;
  readonly isDeleted?: boolean;
}

const NETWORK = 'Network activity';
const DELIVERY = 'Payload delivery';
const DROPPED = 'Artifacts dropped';

/** `isLoose` where MISP's type does not tell which of ours it was. */
type Kind = readonly [type: string, category: string, isLoose?: true];

const KINDS: Readonly<Record<IocType, Kind>> = {
  ipv4: ['ip-dst', NETWORK],
  ipv6: ['ip-dst', NETWORK],
  cidr: ['ip-dst', NETWORK],
  domain: ['domain', NETWORK],
  url: ['url', NETWORK],
  email: ['email-src', DELIVERY],
  md5: ['md5', DELIVERY],
  sha1: ['sha1', DELIVERY],
  sha256: ['sha256', DELIVERY],
  sha512: ['sha512', DELIVERY],
  filename: ['filename', DELIVERY],
  filepath: ['filename', DROPPED, true],
  regkey: ['regkey', 'Persistence mechanism'],
  mutex: ['mutex', DROPPED],
  process: ['text', DROPPED, true],
  'app-id': ['mobile-application-id', DELIVERY],
  certificate: ['text', NETWORK, true],
  'user-agent': ['user-agent', NETWORK],
  'email-subject': ['email-subject', DELIVERY],
  phone: ['phone-number', 'Other'],
  wallet: ['text', 'Financial fraud', true],
  other: ['text', DROPPED, true],
};

const FINGERPRINTS: Readonly<Record<number, string>> = { 32: 'md5', 40: 'sha1', 64: 'sha256' };
const BITCOIN_ADDRESS = /^(?:[13][a-km-zA-HJ-NP-Z1-9]{25,34}|bc1[a-z\d]{11,71})$/;

function kindOf({ type, value }: ExportedIoc): Kind {
  const hash = type === 'certificate' && /^[\da-f]+$/.test(value) && FINGERPRINTS[value.length];
  if (hash) return [`x509-fingerprint-${hash}`, NETWORK];
  if (type === 'wallet' && BITCOIN_ADDRESS.test(value)) return ['btc', 'Financial fraud'];
  return KINDS[type];
}

/** A machine tag for what MISP has no field for. */
export function farwatchTag(predicate: string, value: string): MispTag {
  return { name: `farwatch:${predicate}="${value}"` };
}

export function mispAttribute(ioc: ExportedIoc, version: MispVersion): MispAttribute {
  const { confidence, comment, isBenign } = ioc;
  const [type, category, isLoose] = kindOf(ioc);
  const isForDetection = !isBenign && (confidence ?? 'High') === 'High';
  const isImplied = confidence === (isForDetection ? 'High' : 'Medium');
  const tags = [
    ...(isLoose ? [farwatchTag('type', ioc.type)] : []),
    ...(isImplied ? [] : [farwatchTag('confidence', confidence ?? 'Unknown')]),
    ...(isBenign ? [farwatchTag('verdict', 'benign')] : []),
  ];
  return {
    uuid: version.uuid,
    type,
    category,
    value: ioc.value,
    to_ids: isForDetection && !version.isDeleted,
    timestamp: String(version.timestamp),
    deleted: version.isDeleted ?? false,
    ...(comment && { comment }),
    ...(tags.length > 0 && !version.isDeleted && { Tag: tags }),
  };
}
