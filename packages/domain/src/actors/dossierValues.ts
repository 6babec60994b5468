import { periodOf } from '../dates';
import { actorNameKey } from './actorNameKey';
import { LEVELS } from './actorSource';
import { findTechniqueIds } from './techniqueIds';

/** A tool and its description, or another actor and the relationship to it. */
export interface DossierEntry {
  readonly name: string;
  readonly detail: string;
}

/** What an admin may edit, in the form's order. `longest` limits each text, in characters. */
export const DOSSIER_FIELDS = {
  name: { kind: 'line', longest: 100 },
  priority: { kind: 'level', longest: 100 },
  origin: { kind: 'line', longest: 100 },
  actorType: { kind: 'line', longest: 100 },
  severity: { kind: 'line', longest: 100 },
  capabilityLevel: { kind: 'line', longest: 100 },
  firstSeen: { kind: 'day', longest: 100 },
  attribution: { kind: 'line', longest: 500 },
  summary: { kind: 'prose', longest: 50_000 },
  aliases: { kind: 'list', longest: 100 },
  capabilities: { kind: 'list', longest: 1000 },
  targetedSectors: { kind: 'list', longest: 200 },
  targetedRegions: { kind: 'list', longest: 200 },
  targetedCountries: { kind: 'list', longest: 200 },
  targetedOther: { kind: 'list', longest: 1000 },
  techniques: { kind: 'list', longest: 100 },
  references: { kind: 'list', longest: 2000 },
  tools: { kind: 'entries', longest: 2000 },
  relationships: { kind: 'entries', longest: 100 },
} as const;

export type DossierField = keyof typeof DOSSIER_FIELDS;
export const DOSSIER_FIELD_NAMES = Object.keys(DOSSIER_FIELDS) as readonly DossierField[];

type ValueOfKind<Kind> = Kind extends 'list'
  ? readonly string[]
  : Kind extends 'entries'
    ? readonly DossierEntry[]
    : string;

/** An empty value means that the dossier leaves the field out. A day is `YYYY-MM-DD`. */
export type DossierValues = {
  readonly [Field in DossierField]: ValueOfKind<(typeof DOSSIER_FIELDS)[Field]['kind']>;
};
export type DossierValue = DossierValues[DossierField];

export interface DossierProblem {
  readonly field: DossierField;
  readonly code:
    | 'required'
    | 'tooLong'
    | 'tooMany'
    | 'notLevel'
    | 'notDay'
    | 'inFuture'
    | 'notTechnique'
    | 'notAddress'
    | 'incomplete';
  /** The text at fault, or the limit that was passed. */
  readonly value?: string | number;
}

const MOST_ITEMS = 1000;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function tidyValue(field: DossierField, value: DossierValue): DossierValue {
  if (typeof value === 'string') return field === 'summary' ? value.trim() : oneLine(value);
  const kept = new Map<string, string | DossierEntry>();
  for (const item of value) {
    if (typeof item !== 'string') {
      const entry = { name: oneLine(item.name), detail: oneLine(item.detail) };
      if (entry.name || entry.detail) kept.set(JSON.stringify(entry), entry);
      continue;
    }
    const line = oneLine(item);
    const texts = field === 'techniques' ? line.toUpperCase().split(/[ ,;]+/) : [line];
    for (const text of texts) {
      const key = field === 'references' ? text : text.toLowerCase();
      if (text && !kept.has(key)) kept.set(key, text);
    }
  }
  return [...kept.values()] as DossierValue;
}

/** Without stray spaces, blank items and repeats. */
export function tidyDossierValues(values: Partial<DossierValues>): Partial<DossierValues> {
  return Object.fromEntries(
    DOSSIER_FIELD_NAMES.flatMap((field) => {
      const value = values[field] ?? null;
      return value === null ? [] : [[field, tidyValue(field, value)]];
    }),
  );
}

function faultOf(
  field: DossierField,
  item: string | DossierEntry,
  today: string,
): Omit<DossierProblem, 'field'> | null {
  const { longest } = DOSSIER_FIELDS[field];
  const texts = typeof item === 'string' ? [item] : [item.name, item.detail];
  if (texts.some((text) => text.length > longest)) return { code: 'tooLong', value: longest };
  if (typeof item !== 'string') {
    const isWhole = item.name && (item.detail || field === 'tools');
    return isWhole ? null : { code: 'incomplete', value: item.name || item.detail };
  }
  const unless = (isRight: unknown, code: DossierProblem['code']) =>
    isRight ? null : { code, value: item };
  if (field === 'name') return unless(actorNameKey(item), 'required');
  if (item === '') return null;
  switch (field) {
    case 'priority':
      return unless((LEVELS as readonly string[]).includes(item), 'notLevel');
    case 'firstSeen':
      return (
        unless(/^\d{4}-\d\d-\d\d$/.test(item) && periodOf(item), 'notDay') ??
        unless(item <= today, 'inFuture')
      );
    case 'techniques':
      return unless(findTechniqueIds(item)[0] === item, 'notTechnique');
    case 'references':
      return unless(/^https?:\/\/[^\s/]\S*$/i.test(item), 'notAddress');
    default:
      return null;
  }
}

/** The first problem of each field given. Takes tidy values, and `today` as `YYYY-MM-DD`. */
export function checkDossierValues(
  values: Partial<DossierValues>,
  today: string,
): DossierProblem[] {
  return DOSSIER_FIELD_NAMES.flatMap((field): DossierProblem[] => {
    const items = [values[field] ?? []].flat();
    if (items.length > MOST_ITEMS) return [{ field, code: 'tooMany', value: MOST_ITEMS }];
    const [fault] = items.flatMap((item) => faultOf(field, item, today) ?? []);
    return fault ? [{ field, ...fault }] : [];
  });
}
