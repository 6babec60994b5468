import { checkReport, tidyReport, type ReportForm, type ReportProblems } from '@farwatch/domain';
import { useEffect, useMemo, useRef, useState, type RefObject } from 'react';

export interface SaveChoice {
  readonly publish: boolean;
  readonly notify: boolean;
}

interface ReportSaving {
  /** Holds the fields. */
  readonly root: RefObject<HTMLDivElement | null>;
  /** None until the user has tried to save. */
  readonly problems: ReportProblems;
  readonly hasUnadded: boolean;
  readonly pending: SaveChoice | null;
  readonly failure: string | null;
  readonly setUnadded: (text: string) => void;
  /** Shows the problems, if there are any, and moves to the first. */
  readonly passes: (isPublishing: boolean) => boolean;
  readonly save: (choice: SaveChoice) => void;
}

export function useReportSaving(
  form: ReportForm,
  onSave: (choice: SaveChoice) => Promise<string | null>,
): ReportSaving {
  const root = useRef<HTMLDivElement>(null);
  const [refused, setRefused] = useState<{ isPublishing: boolean } | null>(null);
  const [unadded, setUnadded] = useState('');
  const [pending, setPending] = useState<SaveChoice | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const problems = useMemo(
    () => (refused ? checkReport(tidyReport(form), refused.isPublishing) : {}),
    [form, refused],
  );

  useEffect(() => {
    if (!refused) return;
    const invalid = root.current?.querySelector('[data-invalid]');
    invalid?.querySelector<HTMLElement>('input, textarea, [aria-haspopup]')?.focus();
  }, [refused]);

  return {
    ...{ root, problems, pending, failure, setUnadded },
    hasUnadded: refused !== null && unadded !== '',
    passes(isPublishing) {
      const found = checkReport(tidyReport(form), isPublishing);
      const isValid = Object.keys(found).length === 0 && unadded === '';
      setRefused(isValid ? null : { isPublishing });
      setFailure(null);
      return isValid;
    },
    save(choice) {
      setPending(choice);
      void onSave(choice)
        .then(setFailure)
        .finally(() => setPending(null));
    },
  };
}
