import { LEVELS, type Tlp } from '@farwatch/domain';
import type { ExportedIoc, ExportedReport } from './exported';
import { farwatchTag, mispAttribute, type MispAttribute, type MispTag } from './mispAttribute';
import { iocUuid, partUuid, stableUuid } from './uuids';

const TLP_COLOURS: Readonly<Record<Tlp, string>> = {
  CLEAR: '#ffffff',
  GREEN: '#33FF00',
  AMBER: '#FFC000',
  'AMBER+STRICT': '#FFC000',
  RED: '#FF2B2B',
};
const UNDEFINED_THREAT = 4;
const ANALYSIS_COMPLETE = '2';
/** A report's own tag must not pass for its marking, or for one of our fields. */
const RESERVED_TAG = /^(?:tlp|farwatch):/i;

export const tlpTag = (tlp: Tlp): MispTag => ({
  name: `tlp:${tlp.toLowerCase()}`,
  colour: TLP_COLOURS[tlp],
});

const clusters = (galaxy: string, names: readonly string[] = []): string[] =>
  names.map((name) => `misp-galaxy:${galaxy}="${name}"`);

function tagsOf(report: ExportedReport): MispTag[] {
  const techniques = report.techniques?.map(({ id, name }) => (name ? `${name} - ${id}` : id));
  const names = new Set([
    ...(report.tags ?? []).filter((tag) => !RESERVED_TAG.test(tag)),
    ...clusters('threat-actor', report.actorNames),
    ...clusters('mitre-attack-pattern', techniques),
    ...clusters('sector', report.sectors),
    ...clusters('target-information', report.regions),
  ]);
  return [
    tlpTag(report.tlp),
    ...[...names].map((name) => ({ name })),
    ...(report.type ? [farwatchTag('report-type', report.type)] : []),
    ...[...new Set(report.categories)].map((category) => farwatchTag('category', category)),
  ];
}

/** An event's entry in a feed's manifest. `timestamp` is in seconds. */
export function mispManifestEntry(report: ExportedReport, timestamp: number): object {
  return {
    info: report.title,
    Orgc: { name: report.publisher, uuid: stableUuid('identity', report.publisher) },
    date: report.publishedAt.slice(0, 10),
    timestamp: String(timestamp),
    analysis: ANALYSIS_COMPLETE,
    threat_level_id: String(
      report.priority ? LEVELS.indexOf(report.priority) + 1 : UNDEFINED_THREAT,
    ),
    Tag: tagsOf(report),
  };
}

/** An event without its attributes. */
export function mispEventHead(report: ExportedReport, timestamp: number): object {
  return {
    uuid: report.uuid,
    ...mispManifestEntry(report, timestamp),
    published: true,
    publish_timestamp: String(timestamp),
  };
}

/** The attributes that describe the report itself. */
export function mispContext(report: ExportedReport, timestamp: number): MispAttribute[] {
  const attribute = (part: string, type: string, category: string, value: string) => ({
    uuid: partUuid(report.uuid, 'context', part),
    ...{ type, category, value },
    to_ids: false,
    timestamp: String(timestamp),
    deleted: false,
  });
  const fields = [
    ['summary', 'comment', 'Other', report.summary],
    ['reference', 'text', 'Internal reference', report.reportId],
    ['published', 'datetime', 'Other', report.publishedAt],
  ] as const;
  return [
    ...fields.flatMap(([field, type, category, value]) => {
      if (!value) return [];
      const tags = [farwatchTag('field', field)];
      return { ...attribute(field, type, category, value), disable_correlation: true, Tag: tags };
    }),
    ...(report.cveIds ?? []).map((id) => attribute(id, 'vulnerability', 'External analysis', id)),
  ];
}

/** A whole event, as MISP imports it. No value may be in `iocs` twice. */
export function mispEvent(
  report: ExportedReport,
  iocs: readonly ExportedIoc[],
  timestamp: number,
): { Event: object } {
  const attributes = iocs.map((ioc) =>
    mispAttribute(ioc, { uuid: iocUuid(report.uuid, ioc.value), timestamp }),
  );
  return {
    Event: {
      ...mispEventHead(report, timestamp),
      Attribute: [...mispContext(report, timestamp), ...attributes],
    },
  };
}
