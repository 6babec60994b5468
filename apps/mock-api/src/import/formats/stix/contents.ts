import { strictestTlp, type Tlp } from '@farwatch/domain';
import type { IocDraft, ReportDraft } from '../../records';
import { escapeField } from '../escapeMarkdown';
import { dateOf, distinct, textOf } from '../intel/looseJson';
import {
  blockSection,
  codeBlock,
  IocTally,
  joinBlocks,
  listSection,
  MAX_SECTION_ITEMS,
  summarise,
} from '../intel/reportBody';
import type { Bundle } from './bundle';
import { isActor, isReport, isSoftware, techniqueIdOf, type StixObject } from './stixObject';
import { describeVictims } from './victims';

const SUBJECT =
  /^(?:intrusion-set|threat-actor|campaign|malware|tool|attack-pattern|vulnerability|report|location|identity)$/;

export function* iocsOf(objects: Iterable<StixObject>): Generator<IocDraft> {
  for (const { iocs = [] } of objects) yield* iocs;
}

function describe({ name = '', description }: StixObject): string {
  const summary = summarise(description ?? '');
  return `**${escapeField(name)}**${summary && `: ${escapeField(summary)}`}`;
}

function describeCampaign({ name = 'Campaign', description, more }: StixObject): string {
  const days = distinct(
    [more.first_seen, more.last_seen].map((date) => dateOf(date)?.slice(0, 10)),
  );
  const period = days.length > 0 ? `, seen ${days.join(' to ')}` : '';
  return joinBlocks([`**${escapeField(name)}**${period}`, description]);
}

function describeTechnique(object: StixObject): string {
  const name = escapeField((object.name ?? '').replace(/^\[?T\d{4}[\d.]*\]?:? */, ''));
  return `${techniqueIdOf(object) ?? ''} ${name}`.trim();
}

function cveIdsOf({ type, name, references = [] }: StixObject): string[] {
  if (type !== 'vulnerability') return [];
  const names = [name, ...references.map((reference) => textOf(reference.external_id))];
  return (
    names
      .join(' ')
      .toUpperCase()
      .match(/CVE-\d{4}-\d{4,}/g) ?? []
  );
}

/** Gathers what a report is about. Of its indicators, which may be millions, it keeps a count. */
export class Contents {
  tlp: Tlp | null = null;
  readonly tally = new IocTally();
  private readonly subjects = new Map<string, StixObject>();
  private readonly victims = new Map<string, StixObject>();
  private readonly rules = new Set<string>();

  constructor(private readonly bundle: Bundle) {}

  mark(object: StixObject): void {
    this.tlp = strictestTlp([this.tlp, this.bundle.tlpOf(object)]);
  }

  add(object: StixObject): void {
    if (object.isRetired || this.subjects.has(object.id)) return;
    this.mark(object);
    for (const { type } of object.iocs ?? []) this.tally.add(type);
    if (object.rule && this.rules.size <= MAX_SECTION_ITEMS) this.rules.add(object.rule);
    if (!SUBJECT.test(object.type)) return;
    this.subjects.set(object.id, object);
    if (object.type === 'location') this.victims.set(object.id, object);
    if (object.type !== 'campaign' && !isActor(object)) return;
    for (const victim of this.bundle.targets(object, 'targets')) {
      this.add(victim);
      this.victims.set(victim.id, victim);
    }
    if (object.type === 'campaign') this.addActorsBehind(object);
  }

  addActorsBehind(object: StixObject): void {
    for (const actor of this.bundle.targets(object, 'attributed-to')) this.add(actor);
  }

  where(test: (object: StixObject) => boolean): StixObject[] {
    return [...this.subjects.values()].filter(test);
  }

  links(): Pick<ReportDraft, 'actorNames' | 'techniqueIds' | 'cveIds' | 'sectors' | 'regions'> {
    const all = [...this.subjects.values()];
    const { sectors, countries, regions } = describeVictims([...this.victims.values()]);
    return {
      actorNames: distinct(all.filter(isActor).map(({ name }) => name)),
      techniqueIds: distinct(all.map(techniqueIdOf)).sort(),
      cveIds: distinct(all.flatMap(cveIdsOf)).sort(),
      sectors,
      regions: [...regions, ...countries],
    };
  }

  /** The facts as Markdown sections. `lead` is text that already stands above them. */
  sections(lead: string | undefined): string {
    const shown = (test: (object: StixObject) => boolean): StixObject[] =>
      this.where(test).map((object) =>
        object.description === lead ? { ...object, description: undefined } : object,
      );
    const ofType = (type: string): StixObject[] => shown((object) => object.type === type);
    const { sectors = [], regions = [], cveIds = [] } = this.links();
    const targets = Object.entries({ Sectors: sectors, Places: regions })
      .filter(([, names]) => names.length > 0)
      .map(([label, names]) => `${label}: ${escapeField(names.join(', '))}`);
    return joinBlocks([
      listSection('Actors', shown(isActor).map(describe)),
      blockSection('Campaigns', ofType('campaign').map(describeCampaign)),
      listSection('Targets', targets),
      listSection('Malware and tools', shown(isSoftware).map(describe)),
      listSection('Vulnerabilities', cveIds),
      listSection('Techniques', ofType('attack-pattern').map(describeTechnique).sort()),
      listSection('Reports in this series', shown(isReport).map(describe)),
      blockSection('Detection patterns', [...this.rules].map(codeBlock)),
    ]);
  }
}
