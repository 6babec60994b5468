import type { ImportRecord, ReportDraft } from '../../records';
import { escapeField } from '../escapeMarkdown';
import { dateOf, distinct, textOf, textsOf } from '../intel/looseJson';
import { joinBlocks, linkTo, listSection, summarise } from '../intel/reportBody';
import { HOLDS, type Bundle } from './bundle';
import { Contents, iocsOf } from './contents';
import { belongsToFarwatchReport, farwatchFacts } from './farwatchReports';
import { identityOf } from './stixActors';
import { isActor, isReport, isSoftware, vocabularyLabel, type StixObject } from './stixObject';

const isCampaign = ({ type }: StixObject): boolean => type === 'campaign';

function opening(
  description: string | undefined,
  contents: Contents,
  publisher: string | undefined,
  title: string,
): string {
  return description ?? escapeField(contents.tally.describe(publisher) ?? title);
}

/** A part of a series is often called only `Campaign report` or `second`. */
function titleOf(
  { name = 'Untitled STIX report' }: StixObject,
  series: StixObject | undefined,
): string {
  const prefix = series?.name;
  return !prefix || name.toLowerCase().includes(prefix.toLowerCase()) ? name : `${prefix}: ${name}`;
}

function draftOf(object: StixObject, bundle: Bundle): ReportDraft {
  const { more, isRetired } = object;
  const contents = new Contents(bundle);
  contents.mark(object);
  const series = bundle.sources(object, HOLDS).find(isReport);
  if (series) contents.mark(series);
  if (!isRetired) {
    for (const held of bundle.heldBy(object)) contents.add(held);
    contents.addActorsBehind(object);
    const seriesActors = series ? bundle.targets(series, HOLDS).filter(isActor) : [];
    if (seriesActors.length === 1 && contents.where(isActor).length === 0) {
      for (const actor of seriesActors) contents.add(actor);
    }
  }
  const title = titleOf(object, series);
  const publisher = bundle.get(more.created_by_ref)?.name;
  const description = isRetired
    ? 'Its publisher has revoked this report.'
    : (object.description ?? contents.where(isCampaign)[0]?.description);
  const stated = farwatchFacts(object, bundle);
  const prose = stated.summary ? escapeField(stated.summary) : description;
  const lead = opening(prose, contents, publisher, title);
  const urls = distinct((object.references ?? []).map(({ url }) => textOf(url)));
  return {
    key: identityOf(object),
    format: 'stix',
    title,
    summary: summarise(lead),
    markdown: joinBlocks([
      lead,
      contents.sections(lead),
      listSection('References', urls.map(linkTo)),
    ]),
    publishedAt: dateOf(more.published) ?? (object.created || undefined),
    publisher,
    tlp: contents.tlp ?? undefined,
    tags: distinct([...textsOf(more.report_types), ...textsOf(more.labels)].map(vocabularyLabel)),
    ...contents.links(),
    ...stated,
    iocs: isRetired ? [] : { [Symbol.iterator]: () => iocsOf(bundle.heldBy(object)) },
  };
}

export function* stixReports(bundle: Bundle): Generator<ImportRecord> {
  for (const object of bundle.ofType('report', 'grouping')) {
    const report = draftOf(object, bundle);
    yield { kind: 'report', place: object.place, version: object.modified, report };
  }
}

const age = ({ created, id }: StixObject): string => `${created} ${id}`;

/** One report for the indicators that no report holds. */
export function* unheldIndicators(
  bundle: Bundle,
  fileName: string,
  bundleId: string | undefined,
): Generator<ImportRecord> {
  const contents = new Contents(bundle);
  let oldest: StixObject | undefined;
  let version = '';
  const hadReport = belongsToFarwatchReport(bundle);
  for (const indicator of bundle.unheld()) {
    if (indicator.isRetired && hadReport(indicator)) continue;
    if (indicator.modified > version) version = indicator.modified;
    if (!indicator.isRetired && !indicator.iocs?.length && !indicator.rule) continue;
    if (!oldest || age(indicator) < age(oldest)) oldest = indicator;
    contents.mark(indicator);
    contents.add(indicator);
    for (const subject of bundle.targets(indicator, 'indicates')) contents.add(subject);
  }
  if (!oldest) return;

  const subjects = [isSoftware, isCampaign, isActor]
    .map((test) => contents.where((object) => test(object) && object.name !== undefined))
    .find((found) => found.length > 0 && found.length <= 3);
  const name = subjects?.map((subject) => subject.name).join(', ');
  const title = `${name ?? fileName.replace(/\.\w+$/, '')} indicators`;
  const publisher = bundle.get(oldest.more.created_by_ref)?.name;
  const description = subjects?.length === 1 ? subjects[0]?.description : undefined;
  const lead = opening(description, contents, publisher, title);
  const kinds = description && escapeField(contents.tally.describe(publisher) ?? '');
  const report: ReportDraft = {
    // A bundle's id is not unique, and a later edition of a list still has its first indicator.
    key: `stix:${bundleId ?? fileName}:${oldest.id}`,
    format: 'stix',
    title,
    summary: summarise(lead),
    markdown: joinBlocks([lead, kinds, contents.sections(lead)]),
    publishedAt: oldest.created || undefined,
    publisher,
    tlp: contents.tlp ?? undefined,
    ...contents.links(),
    iocs: { [Symbol.iterator]: () => iocsOf(bundle.unheld()) },
  };
  yield { kind: 'report', place: oldest.place, version, report };
}
