import type { Tlp } from '@farwatch/domain';
import type { ExportedIoc, ExportedReport } from './exported';
import { stixIndicator, stixObject, type StixObject, type StixVersion } from './stix';
import { stixMarking } from './stixMarkings';
import { iocUuid, stableUuid } from './uuids';

/** Holds what STIX has no property for. Unlike an `x_` property, strict parsers accept it. */
export const FARWATCH_EXTENSION = 'extension-definition--5c0f6f0e-7d0b-4b53-9c5e-1f4a8f2d6b71';
/** A name has no history, so its object has one version. */
const NAMED_SINCE = '2022-10-01T00:00:00.000Z';

const extension = (properties: object): object => ({
  extensions: { [FARWATCH_EXTENSION]: { extension_type: 'property-extension', ...properties } },
});

const EXTENSION_DEFINITION: StixObject = {
  type: 'extension-definition',
  spec_version: '2.1',
  id: FARWATCH_EXTENSION,
  created_by_ref: stixIdentity('Farwatch').id,
  created: NAMED_SINCE,
  modified: NAMED_SINCE,
  name: 'Farwatch',
  schema:
    'On a report: uuid, publisher, reference, report_type, priority, categories, sectors, regions, ' +
    'actors, cves and techniques. On an intrusion set: is_name_only.',
  version: '1.0.0',
  extension_types: ['property-extension'],
};

function stixIdentity(name: string): StixObject {
  return {
    type: 'identity',
    spec_version: '2.1',
    id: `identity--${stableUuid('identity', name)}`,
    created: NAMED_SINCE,
    modified: NAMED_SINCE,
    name,
    identity_class: 'organization',
  };
}

function named(type: string, name: string, tlp: Tlp, more: object): StixObject {
  const uuid = stableUuid(type, name, tlp, JSON.stringify(more));
  return { ...stixObject(type, { uuid, tlp, created: NAMED_SINCE }), name, ...more };
}

const listedIn = (source: string, id: string): object => ({
  external_references: [{ source_name: source, external_id: id }],
});

/** The actors, CVEs and techniques that a report is about. */
export function stixSubjects(report: ExportedReport): StixObject[] {
  const { tlp, actorNames = [], cveIds = [], techniques = [] } = report;
  return [
    ...actorNames.map((name) =>
      named('intrusion-set', name, tlp, extension({ is_name_only: true })),
    ),
    ...cveIds.map((id) => named('vulnerability', id, tlp, listedIn('cve', id))),
    ...techniques.map(({ id, name = id }) =>
      named('attack-pattern', name, tlp, listedIn('mitre-attack', id)),
    ),
  ];
}

/** Everything but indicators that a report refers to. None of these objects ever changes. */
export function stixContext(report: ExportedReport): StixObject[] {
  return [
    stixMarking(report.tlp),
    stixIdentity('Farwatch'),
    EXTENSION_DEFINITION,
    stixIdentity(report.publisher),
    ...stixSubjects(report),
  ];
}

/** STIX allows neither null nor an empty list. */
function present(properties: Record<string, string | readonly string[] | null | undefined>) {
  return Object.fromEntries(Object.entries(properties).filter(([, value]) => value?.length));
}

/** Without its `object_refs`, which may be too many to hold. */
export function stixReportHead(report: ExportedReport, version: StixVersion): StixObject {
  const { uuid, publisher, priority, categories, sectors, regions } = report;
  return {
    ...stixObject('report', version),
    created_by_ref: stixIdentity(publisher).id,
    name: report.title,
    ...present({ description: report.summary, labels: report.tags }),
    report_types: ['threat-report'],
    published: report.publishedAt,
    ...extension(
      present({
        ...{ uuid, publisher, priority, categories, sectors, regions },
        reference: report.reportId,
        report_type: report.type,
        actors: report.actorNames,
        cves: report.cveIds,
        techniques: report.techniques?.map(({ id }) => id),
      }),
    ),
  };
}

/** A report with these of its indicators and all that they refer to, ready for `stixBundle`. */
export function stixReportObjects(
  report: ExportedReport,
  iocs: readonly ExportedIoc[],
): StixObject[] {
  const version = { uuid: report.uuid, tlp: report.tlp, created: report.publishedAt };
  const indicators = iocs.map((ioc) =>
    stixIndicator(ioc, { ...version, uuid: iocUuid(report.uuid, ioc.value) }),
  );
  const refs = [...stixSubjects(report), ...indicators].map(({ id }) => id);
  if (refs.length === 0) return [];
  const head = stixReportHead(report, version);
  return [...stixContext(report), ...indicators, { ...head, object_refs: refs }];
}
