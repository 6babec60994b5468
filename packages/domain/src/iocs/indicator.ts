/** Types that are recognised from a value's shape and have a canonical form. */
export const SHAPED_IOC_TYPES = [
  'ipv4',
  'ipv6',
  'cidr',
  'domain',
  'url',
  'email',
  'md5',
  'sha1',
  'sha256',
  'sha512',
] as const;

/** Types that only a source can name, and that match by exact value. */
export const NAMED_IOC_TYPES = [
  'filename',
  'filepath',
  'regkey',
  'mutex',
  'process',
  'app-id',
  'certificate',
  'user-agent',
  'email-subject',
  'phone',
  'wallet',
  'other',
] as const;

export const IOC_TYPES = [...SHAPED_IOC_TYPES, ...NAMED_IOC_TYPES] as const;
export type IocType = (typeof IOC_TYPES)[number];

export interface Indicator {
  readonly type: IocType;
  /** The canonical form: two indicators are the same when this is. */
  readonly value: string;
  /** As the source or the user wrote it. */
  readonly original: string;
}
