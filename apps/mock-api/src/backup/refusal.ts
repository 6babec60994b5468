import { untranslated } from '../i18n/message';
import { Refusal } from '../refusal';

export function refusal(sentence: string): Refusal {
  return new Refusal('BAD_USER_INPUT', untranslated(sentence));
}

export const notABackup = (file: string): Refusal => refusal(`${file} is not a Farwatch backup.`);

export const corrupt = (file: string, cause: string): Refusal =>
  refusal(`${file} is corrupt: ${cause}.`);

/** JSON's quoting, so that a name from an archive cannot steer the terminal. */
export const quoted = (name: string): string => JSON.stringify(name.slice(0, 200));
