import type { Dossier } from './actorSource';
import type { DossierEntry, DossierField, DossierValue } from './dossierValues';

/** An admin's value for one field. A relationship's `name` is a source key of the other actor. */
export interface DossierEdit {
  /** The dossier's sources when it was edited. The edit follows the first that is still live. */
  readonly sourceKeys: readonly string[];
  /** `pick` makes it the actor of the month, and has no value. */
  readonly field: DossierField | 'pick';
  readonly value: DossierValue;
  /** ISO 8601, UTC. */
  readonly editedAt: string;
}

export interface EditedDossier extends Dossier {
  readonly editedFields?: readonly DossierField[];
  /** What the sources alone say, when a field is edited. */
  readonly unedited?: Dossier;
  readonly isPicked?: boolean;
}

type Owners = ReadonlyMap<string, Dossier>;

function factOf({ field, value }: DossierEdit, tag: string, owners: Owners): unknown {
  const entries = value as readonly DossierEntry[];
  if (field === 'relationships') {
    return entries.flatMap(({ name, detail }) => {
      const other = owners.get(name);
      return other && other.tag !== tag ? [{ tag: other.tag, relationship: detail }] : [];
    });
  }
  if (value.length === 0) return undefined;
  if (field === 'tools') {
    return entries.map(({ name, detail }) => ({ name, description: detail || undefined }));
  }
  return field === 'firstSeen' ? `${value as string}T00:00:00.000Z` : value;
}

function edited(dossier: Dossier, edits: readonly DossierEdit[], owners: Owners): EditedDossier {
  const picked = edits.some(({ field }) => field === 'pick') && { isPicked: true };
  const changes = edits.filter(({ field }) => field !== 'pick');
  if (changes.length === 0) return { ...dossier, ...picked };

  const facts = Object.fromEntries(
    changes.map((edit) => [edit.field, factOf(edit, dossier.tag, owners)]),
  );
  const merged: Dossier = { ...dossier, ...facts };
  // Reports and sightings go on using the sources' name for a renamed actor.
  const names = new Map<string, string>();
  for (const name of [merged.name, dossier.name, ...(merged.aliases ?? [])]) {
    if (!names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  }
  return {
    ...merged,
    ...picked,
    aliases: [...names.values()].slice(1),
    entryNames: dossier.entryNames?.filter((name) => names.has(name.toLowerCase())),
    lastUpdated: [dossier.lastUpdated ?? '', ...changes.map(({ editedAt }) => editedAt)]
      .sort()
      .at(-1),
    editedFields: Object.keys(facts) as DossierField[],
    unedited: dossier,
  };
}

/** Lays edits, oldest first, over what the sources say. A tag never changes with an edit. */
export function applyEdits(
  dossiers: readonly Dossier[],
  edits: readonly DossierEdit[],
): EditedDossier[] {
  const owners = new Map(
    dossiers.flatMap((dossier) => dossier.sourceKeys.map((key) => [key, dossier] as const)),
  );
  const byOwner = new Map<Dossier | undefined, DossierEdit[]>();
  for (const edit of edits) {
    const owner = owners.get(edit.sourceKeys.find((key) => owners.has(key)) ?? '');
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), edit]);
  }
  return dossiers.map((dossier) => edited(dossier, byOwner.get(dossier) ?? [], owners));
}
