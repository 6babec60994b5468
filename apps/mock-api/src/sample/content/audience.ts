import type { ImportRecord } from '../../import/records';

export type Audience = { readonly subscription: string } | { readonly organisation: string };

export interface AddressedRecord {
  readonly record: ImportRecord;
  readonly audience: Audience;
}

export const PUBLIC = { subscription: 'Public' };
export const CYBERCRIME = { subscription: 'Cybercrime' };
export const ESPIONAGE = { subscription: 'Espionage' };
export const INFRASTRUCTURE = { subscription: 'Critical Infrastructure' };

export const BANK = { organisation: 'Quillfeather Bank' };
export const UTILITY = { organisation: 'Tidewrack Energy' };
export const HOSPITAL = { organisation: 'Puddlecombe Health' };
