import { NVD_SOURCE } from '@farwatch/domain';

const NAMES = new Map([
  [NVD_SOURCE, 'NVD'],
  ['134c704f-9b21-4f2e-91b3-4a467353bcc0', 'CISA-ADP'],
]);

export const sourceName = (source: string): string => NAMES.get(source) ?? source;
