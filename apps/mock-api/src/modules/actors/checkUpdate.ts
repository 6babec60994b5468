import {
  actorNameKey,
  checkDossierValues,
  findCountry,
  MOST_PICTURE_MEGABYTES,
  pictureTypeOf,
  tidyDossierValues,
  type DossierEntry,
  type DossierProblem,
  type DossierValues,
} from '@farwatch/domain';
import { digestOf } from '../../database/digests';
import type { Tables } from '../../database/tables';
import { say, untranslated, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';
import type { Actor, ActorDirectory } from './directory';

const FAULTS: Record<DossierProblem['code'], string> = {
  required: 'needs a letter or a digit',
  tooLong: 'allows at most % characters in a value',
  tooMany: 'allows at most % values',
  notLevel: 'is High, Medium, Low or empty, not "%"',
  notDay: 'is a day such as 2024-03-01, not "%"',
  inFuture: 'lies in the future: %',
  notTechnique: 'takes ATT&CK ids such as T1059.001, not "%"',
  notAddress: 'takes http and https addresses, not "%"',
  incomplete: 'has an entry that is only half filled in: "%"',
};

const refused = (message: Message): Refusal => new Refusal('BAD_USER_INPUT', message);

/** Filters and the map know a country by one name. */
const usualName = (text: string): string => findCountry(text)?.commonName ?? text;

function checkNameIsFree(name: string, actor: Actor, directory: ActorDirectory): void {
  const key = actorNameKey(name);
  if (key === actorNameKey(actor.name)) return;
  const owner = directory.actors.find((other) => actorNameKey(other.name) === key);
  if (owner) throw refused(say('actors:nameTaken', { name: owner.name }));
}

function relationshipTo(
  entry: DossierEntry,
  actor: Actor,
  directory: ActorDirectory,
): DossierEntry {
  const other = directory.find(entry.name) ?? directory.named(entry.name);
  if (!other) throw refused(say('actors:unknownRelative', { name: entry.name }));
  if (other.tag === actor.tag) throw refused(say('actors:relatedToItself', { name: entry.name }));
  return { ...entry, name: other.sourceKeys[0] ?? '' };
}

/** The values as they are stored. Throws a `Refusal` that names what is wrong. */
export function checkedChanges(
  given: Partial<DossierValues>,
  { actor, directory, today }: { actor: Actor; directory: ActorDirectory; today: string },
): Partial<DossierValues> {
  const values = tidyDossierValues(given);
  const sentences = checkDossierValues(values, today).map(
    ({ field, code, value = '' }) =>
      `The field ${field} ${FAULTS[code].replace('%', () => String(value))}.`,
  );
  if (sentences.length > 0) throw refused(untranslated(sentences.join(' ')));
  if (values.name) checkNameIsFree(values.name, actor, directory);
  return tidyDossierValues({
    ...values,
    origin: values.origin && usualName(values.origin),
    targetedCountries: values.targetedCountries?.map(usualName),
    relationships: values.relationships?.map((entry) => relationshipTo(entry, actor, directory)),
  });
}

export function checkedPicture(base64: string): Omit<Tables['actor_images'], 'source_key'> {
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > MOST_PICTURE_MEGABYTES * 1024 * 1024) {
    throw new Refusal(
      'TOO_LARGE',
      say('actors:pictureTooLarge', { megabytes: MOST_PICTURE_MEGABYTES }),
    );
  }
  const type = pictureTypeOf(bytes);
  if (!type) throw refused(say('actors:notAPicture'));
  return { media_type: type, bytes, digest: digestOf(base64) };
}
