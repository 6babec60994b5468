import {
  ORGANISATIONS,
  SUBSCRIPTIONS,
  USERS,
  type SampleOrganisation,
  type SampleUser,
} from './accounts';
import { actorRecords } from './actors';
import { PUBLIC, type AddressedRecord } from './audience';
import { calendarFrom, type Calendar } from './calendar';
import { cveRecords } from './cves';
import { indicatorListRecords } from './indicatorLists';
import { reportRecords } from './reports';
import { sightingRecords } from './sightings';
import { techniqueRecords } from './techniques';

export interface SampleContent {
  subscriptions: string[];
  organisations: SampleOrganisation[];
  users: SampleUser[];
  records: Iterable<AddressedRecord>;
}

function* recordsOf(calendar: Calendar): Generator<AddressedRecord> {
  for (const records of [
    techniqueRecords(),
    actorRecords(calendar),
    cveRecords(calendar),
    sightingRecords(calendar),
  ]) {
    for (const record of records) yield { record, audience: PUBLIC };
  }
  yield* indicatorListRecords(calendar);
  yield* reportRecords(calendar);
}

/** Invented intelligence and accounts. The same day always gives the same content. */
export function sampleContent(today: Date): SampleContent {
  const calendar = calendarFrom(today);
  return {
    subscriptions: SUBSCRIPTIONS,
    organisations: ORGANISATIONS,
    users: USERS,
    records: { [Symbol.iterator]: () => recordsOf(calendar) },
  };
}
