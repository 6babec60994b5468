import { type Refusal, untranslatedRefusal } from '../refusal';

export const notABackup = (file: string): Refusal =>
  untranslatedRefusal(`${file} is not a Farwatch backup.`);

export const corrupt = (file: string, cause: string): Refusal =>
  untranslatedRefusal(`${file} is corrupt: ${cause}.`);

/** JSON's quoting, so that a name from an archive cannot steer the terminal. */
export const quoted = (name: string): string => JSON.stringify(name.slice(0, 200));
