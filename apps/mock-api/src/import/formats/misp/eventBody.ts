import { escapeField } from '../escapeMarkdown';
import { textOf, type Fields } from '../intel/looseJson';
import {
  blockSection,
  codeBlock,
  codeSpan,
  joinBlocks,
  linkTo,
  listSection,
  MAX_SECTION_ITEMS,
} from '../intel/reportBody';
import { RULE_TYPES, type Attribute } from './attributes';
import type { Labels } from './labels';

type Section = 'reports' | 'notes' | 'detections' | 'rules' | 'details' | 'links';

/** The parts of an event that are for reading. */
export class EventBody {
  private readonly parts: Record<Section, Set<string>> = {
    reports: new Set(),
    notes: new Set(),
    detections: new Set(),
    rules: new Set(),
    details: new Set(),
    links: new Set(),
  };

  addReport(report: Fields): void {
    // `@[attribute](uuid)` and its kin mean something only inside MISP.
    const content = textOf(report.content)
      ?.replace(/@!?\[\w+\]\([^()]*\)/g, '')
      .trim();
    if (content) this.add('reports', content);
  }

  addContext({ type, value, category, object, relation }: Attribute, comment?: string): void {
    const remark = comment ? ` (${escapeField(comment)})` : '';
    if (RULE_TYPES.test(type)) this.add('rules', codeBlock(value));
    else if (type === 'link' || type === 'url') this.add('links', linkTo(value) + remark);
    else if (category === 'Antivirus detection' || relation === 'signature') {
      if (relation !== 'software') this.add('detections', codeSpan(value));
    } else if (object) return;
    else if (/^(?:comment|text)$/.test(type) && /\s/.test(value)) {
      this.add('notes', joinBlocks(value.split(/\n\s*\n/).map(escapeField)));
    } else this.add('details', `${escapeField(type)}: ${codeSpan(value)}${remark}`);
  }

  /** The publisher's own prose, if there is any. */
  prose(): string {
    return joinBlocks([...this.parts.reports, ...this.parts.notes]);
  }

  sections(labels: Labels, cveIds: Iterable<string>): string {
    const techniques = [...labels.techniques].map(([id, name]) => `${id} ${escapeField(name)}`);
    return joinBlocks([
      listSection('Actors', [...labels.actors].map(escapeField)),
      listSection('Targets', [...labels.sectors, ...labels.regions].map(escapeField)),
      listSection('Vulnerabilities', cveIds),
      listSection('Techniques', techniques.sort()),
      listSection('Antivirus detections', this.parts.detections),
      blockSection('Detection rules', this.parts.rules),
      listSection('Other details', this.parts.details),
      listSection('References', this.parts.links),
    ]);
  }

  private add(section: Section, markdown: string): void {
    if (this.parts[section].size <= MAX_SECTION_ITEMS) this.parts[section].add(markdown);
  }
}
