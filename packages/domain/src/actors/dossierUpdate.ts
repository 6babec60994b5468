import {
  DOSSIER_FIELD_NAMES,
  tidyDossierValues,
  type DossierField,
  type DossierValues,
} from './dossierValues';

/** One save of the edit form. What it does not name stays as it is. */
export interface DossierUpdate {
  readonly changes: Partial<DossierValues>;
  /** Fields that follow the sources again. */
  readonly revert: readonly DossierField[];
  /** Null removes it. */
  readonly picture?: Uint8Array | null;
  readonly isActorOfTheMonth?: boolean;
}

/** What the edit form starts from. */
export interface DossierEditing {
  readonly values: DossierValues;
  /** What the sources alone say. */
  readonly sourceValues: DossierValues;
  readonly editedFields: readonly DossierField[];
  /** An admin has picked it. */
  readonly isActorOfTheMonth: boolean;
  /** The server's day, `YYYY-MM-DD`. */
  readonly today: string;
}

/** Only what the admin touched, so that the other fields go on following their sources. */
export function updateFrom(
  editing: DossierEditing,
  draft: { readonly values: DossierValues; readonly reverted: readonly DossierField[] },
): DossierUpdate {
  const [before, after] = [tidyDossierValues(editing.values), tidyDossierValues(draft.values)];
  const changed = DOSSIER_FIELD_NAMES.filter(
    (field) =>
      !draft.reverted.includes(field) &&
      JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
  return {
    changes: Object.fromEntries(changed.map((field) => [field, after[field]])),
    revert: editing.editedFields.filter((field) => draft.reverted.includes(field)),
  };
}

/** Whether a field will hold an admin's value once the update is saved. */
export function isEditedIn(
  editing: DossierEditing,
  update: DossierUpdate,
  field: DossierField,
): boolean {
  return (
    field in update.changes ||
    (editing.editedFields.includes(field) && !update.revert.includes(field))
  );
}
