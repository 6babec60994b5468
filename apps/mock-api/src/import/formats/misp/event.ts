import { LEVELS, REPORT_TYPES, type Indicator } from '@farwatch/domain';
import type { ReadContext } from '../../reader';
import type { ImportRecord, IocDraft, ReportDraft, SightingDraft } from '../../records';
import { escapeField } from '../escapeMarkdown';
import {
  dateOf,
  distinct,
  fieldsOf,
  isTrue,
  listOf,
  textOf,
  type Fields,
} from '../intel/looseJson';
import { IocTally, joinBlocks, kindOfIoc, summarise } from '../intel/reportBody';
import { Spool } from '../intel/spool';
import { iocsOfAttribute, type Attribute } from './attributes';
import { EventBody } from './eventBody';
import { farwatchValues, taggedDetails, taggedType } from './farwatchTags';
import { Labels } from './labels';

/** The others are a false positive and an expiry. */
const SEEN = '0';

/** Gathers one event from its parts, which may come in any order. */
export class MispEvent {
  private readonly header: Record<string, unknown> = {};
  /** The report's own fields, which another Farwatch sends as attributes. */
  private readonly fields = new Map<string, string>();
  private readonly labels = new Labels();
  private readonly body = new EventBody();
  private readonly tally = new IocTally();
  private readonly cveIds = new Set<string>();
  private readonly iocs = new Spool<IocDraft>();
  private readonly sightings = new Spool<{ place: string; sighting: SightingDraft }>();

  constructor(
    private readonly place: string,
    private readonly context: ReadContext,
  ) {}

  add(field: string, value: unknown, place: string): void {
    const part = fieldsOf(value);
    if (isTrue(part.deleted)) return;
    if (field === 'Attribute') this.addAttribute(part, place);
    else if (field === 'Object') {
      this.labels.read(part, 'attribute');
      listOf(part.Attribute).forEach((attribute, index) => {
        this.addAttribute(fieldsOf(attribute), `${place}.Attribute[${index}]`, part);
      });
    } else if (field === 'EventReport') {
      this.labels.read(part, 'attribute');
      this.body.addReport(part);
    } else this.header[field] = value;
  }

  *records(): Generator<ImportRecord> {
    const { header, labels, place } = this;
    const title = textOf(header.info)?.replace(/\s+/g, ' ');
    if (!title) return this.context.reject(place, 'the event has no title (info)');
    labels.read(header, 'event');
    const uuid = textOf(header.uuid)?.toLowerCase();
    const publisher = textOf(fieldsOf(header.Orgc).name);
    const summary = this.fields.get('summary');
    const lead =
      this.body.prose() || escapeField(summary ?? this.tally.describe(publisher) ?? title);
    const [typeName] = farwatchValues(header, 'report-type');
    const categories = farwatchValues(header, 'category');
    const report: ReportDraft = {
      key: uuid && `misp:${uuid}`,
      format: 'misp',
      title,
      reportId: this.fields.get('reference'),
      type: REPORT_TYPES.find((type) => type === typeName),
      ...(categories.length > 0 && { categories }),
      summary: summary ?? summarise(lead),
      markdown: joinBlocks([lead, this.body.sections(labels, this.cveIds)]),
      publishedAt:
        dateOf(this.fields.get('published')) ??
        dateOf(header.date) ??
        dateOf(header.publish_timestamp) ??
        dateOf(header.timestamp),
      publisher,
      tlp: labels.tlp ?? undefined,
      priority: LEVELS[Number(header.threat_level_id) - 1],
      tags: [...labels.tags],
      sectors: [...labels.sectors],
      regions: [...labels.regions],
      cveIds: [...this.cveIds].sort(),
      techniqueIds: [...labels.techniques.keys()].sort(),
      actorNames: [...labels.actors],
      iocs: this.iocs,
    };
    yield { kind: 'report', place, version: dateOf(header.timestamp) ?? '', report };
    const [actorName] = labels.actors.size === 1 ? labels.actors : [];
    for (const { place, sighting } of this.sightings) {
      yield { kind: 'sighting', place, sighting: { ...sighting, actorName, tlp: report.tlp } };
    }
  }

  close(): void {
    this.iocs.close();
    this.sightings.close();
  }

  private addAttribute(fields: Fields, place: string, object?: Fields): void {
    if (isTrue(fields.deleted)) return;
    const reject = (reason: string): void => this.context.reject(place, reason);
    const type = textOf(fields.type);
    const value = textOf(fields.value);
    if (!type) return reject('the attribute has no type');
    if (!value)
      return /^(?:text|comment|other)$/.test(type)
        ? undefined
        : reject(`the ${type} attribute has no value`);
    const [field] = farwatchValues(fields, 'field');
    if (field) return void this.fields.set(field, value);
    const attribute: Attribute = {
      type,
      iocType: taggedType(fields),
      value,
      category: textOf(fields.category) ?? '',
      isForDetection: isTrue(fields.to_ids),
      object: object && (textOf(object.name) ?? 'object'),
      relation: textOf(fields.object_relation),
    };
    this.labels.read(fields, 'attribute');
    const comment = textOf(fields.comment) ?? textOf(object?.comment);
    const iocs = iocsOfAttribute(attribute, reject);
    if (!iocs) this.addContext(attribute, comment);
    const confidence = attribute.isForDetection ? 'High' : 'Medium';
    // The half of a composite that is no indicator, a port or a registry value, stays in view.
    const whole = iocs?.length === 1 && type.includes('|') ? value : undefined;
    for (const ioc of iocs ?? []) {
      this.tally.add(ioc.type);
      this.iocs.push({
        ...ioc,
        confidence,
        ...taggedDetails(fields),
        comment: distinct([comment, whole]).join(' · ') || undefined,
      });
    }
    this.addSightings(fields, iocs ?? [], place);
  }

  private addContext(attribute: Attribute, comment: string | undefined): void {
    const { type, value, object, relation } = attribute;
    const isCve =
      (type === 'vulnerability' || relation === 'id') && /^CVE-\d{4}-\d{4,}$/i.test(value);
    if (isCve) this.cveIds.add(value.toUpperCase());
    else if (type === 'threat-actor') this.labels.actors.add(value);
    else if (type === 'target-location') this.labels.addPlace(value);
    else if (object === 'victim' && relation === 'sectors') this.labels.sectors.add(value);
    else this.body.addContext(attribute, comment);
  }

  private addSightings(attribute: Fields, iocs: readonly Indicator[], place: string): void {
    for (const fields of listOf(attribute.Sighting).map(fieldsOf)) {
      if ((textOf(fields.type) ?? SEEN) !== SEEN) continue;
      const seen = dateOf(fields.date_sighting);
      if (!seen) {
        this.context.reject(place, 'a sighting has no date');
        continue;
      }
      const { name, uuid } = fieldsOf(fields.Organisation);
      const id =
        textOf(fields.uuid) ??
        [attribute.uuid, fields.id, fields.org_id, seen].map(textOf).join(':');
      const sighting = {
        key: `misp:${id}`,
        organisation: textOf(name) ?? textOf(uuid),
        firstSeen: seen,
        lastSeen: seen,
        createdAt: seen,
        evidence: distinct(iocs.map(({ type }) => kindOfIoc(type))),
      };
      this.sightings.push({ place, sighting });
    }
  }
}
