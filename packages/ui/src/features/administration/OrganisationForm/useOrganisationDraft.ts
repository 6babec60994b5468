import {
  checkOrganisation,
  organisationChange,
  type OrganisationChange,
  type OrganisationField,
  type OrganisationFields,
  type OrganisationState,
  type TakenNames,
} from '@farwatch/domain';
import { useEffect, useEffectEvent, useState } from 'react';
import { administrationStrings, useStrings } from '../../../i18n';

export type DuplicateCheck = (names: { name: string; codename: string }) => Promise<TakenNames>;

export interface OrganisationDraft {
  readonly values: OrganisationFields;
  readonly today: string;
  /** What differs from the saved fields. */
  readonly change: OrganisationChange;
  readonly edit: (edits: OrganisationChange) => void;
  readonly errorOf: (field: OrganisationField) => string | undefined;
  /** From now on each field shows its problem. True when there is none. */
  readonly check: () => boolean;
}

const PAUSE_MS = 300;

function useTakenNames(name = '', codename = '', check: DuplicateCheck): Partial<TakenNames> {
  const [found, setFound] = useState<{ name?: string | false; codename?: string | false }>({});
  const ask = useEffectEvent(check);
  useEffect(() => {
    if (!name && !codename) return;
    const timer = setTimeout(() => {
      ask({ name, codename }).then(
        (taken) => setFound({ name: taken.name && name, codename: taken.codename && codename }),
        // Saving checks again, and says so.
        () => {},
      );
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, codename]);
  return { name: found.name === name, codename: found.codename === codename };
}

export function useOrganisationDraft(
  saved: OrganisationState,
  isNew: boolean,
  checkDuplicate: DuplicateCheck,
): OrganisationDraft {
  const t = useStrings(administrationStrings);
  const [edits, setEdits] = useState<OrganisationChange>({});
  const [isChecked, setChecked] = useState(false);
  const values = { ...saved.fields, ...edits };
  const change = organisationChange(saved.fields, values);
  const taken: Partial<Record<OrganisationField, boolean>> = useTakenNames(
    change.name,
    change.codename,
    checkDuplicate,
  );
  const today = new Date().toISOString().slice(0, 10);
  const problems = checkOrganisation(isNew ? values : change, saved, today);
  return {
    values,
    today,
    change,
    edit: (more) => setEdits((before) => ({ ...before, ...more })),
    errorOf(field) {
      if (taken[field])
        return t(field === 'name' ? 'problems.nameTaken' : 'problems.codenameTaken');
      const problem = isChecked && problems[field];
      if (!problem) return undefined;
      const { code, value = '' } = problem;
      const cause = t(`problems.${code}`, code === 'tooLong' ? { count: value } : { value });
      return t('problems.tryAgain', { cause });
    },
    check() {
      setChecked(true);
      return Object.keys(problems).length === 0 && !taken.name && !taken.codename;
    },
  };
}
