export type { AudienceName as Audience } from '../../import/store/audience';
export type { AddressedRecord } from '../../import/store/storeAddressed';

export const PUBLIC = { subscription: 'Public' };
export const CYBERCRIME = { subscription: 'Cybercrime' };
export const ESPIONAGE = { subscription: 'Espionage' };
export const INFRASTRUCTURE = { subscription: 'Critical Infrastructure' };

export const BANK = { organisation: 'Quillfeather Bank' };
export const UTILITY = { organisation: 'Tidewrack Energy' };
export const HOSPITAL = { organisation: 'Puddlecombe Health' };
