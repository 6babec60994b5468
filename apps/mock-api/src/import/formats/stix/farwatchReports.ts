import { LEVELS, REPORT_TYPES } from '@farwatch/domain';
import { FARWATCH_EXTENSION } from '../../../modules/feeds/formats/stixReport';
import { stemOf } from '../../../modules/feeds/formats/uuids';
import type { ReportDraft } from '../../records';
import { fieldsOf, textOf, textsOf, type Fields } from '../intel/looseJson';
import type { Bundle } from './bundle';
import type { StixObject } from './stixObject';

export const farwatchFields = (object: Fields): Fields =>
  fieldsOf(fieldsOf(object.extensions)[FARWATCH_EXTENSION]);

/** A Farwatch report lists no revoked indicator, but the indicator's id still starts as its own. */
export function belongsToFarwatchReport(bundle: Bundle): (indicator: StixObject) => boolean {
  const stems = new Set<string>();
  for (const { more } of bundle.ofType('report')) {
    const uuid = textOf(farwatchFields(more).uuid);
    if (uuid) stems.add(stemOf(uuid));
  }
  return ({ id }) => stems.has(stemOf(id.replace('indicator--', '')));
}

/** A poll brings only what has changed, so the indicators that it does not revoke stand. */
function keptBy(report: StixObject, uuid: string, bundle: Bundle): ReportDraft['keepsIoc'] {
  if (report.isRetired || !bundle.lacksIndicatorsOf(report)) return undefined;
  const revoked = new Set(bundle.revokedValues(`indicator--${stemOf(uuid)}`));
  return (value) => !revoked.has(value);
}

/** What another Farwatch says of its report outright, in place of what would be inferred. */
export function farwatchFacts(report: StixObject, bundle: Bundle): Partial<ReportDraft> {
  const fields = farwatchFields(report.more);
  const uuid = textOf(fields.uuid);
  if (!uuid) return {};
  return {
    // A report that comes back after it was revoked has a new id, and still this UUID.
    key: `stix:${uuid}`,
    ...(report.description && { summary: report.description }),
    publisher: textOf(fields.publisher),
    reportId: textOf(fields.reference),
    type: REPORT_TYPES.find((type) => type === fields.report_type),
    priority: LEVELS.find((level) => level === fields.priority),
    tags: textsOf(report.more.labels),
    categories: textsOf(fields.categories),
    sectors: textsOf(fields.sectors),
    regions: textsOf(fields.regions),
    actorNames: textsOf(fields.actors),
    cveIds: textsOf(fields.cves),
    techniqueIds: textsOf(fields.techniques),
    keepsIoc: keptBy(report, uuid, bundle),
  };
}
