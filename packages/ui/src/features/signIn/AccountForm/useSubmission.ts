import { signInStrings, useStrings } from '../../../i18n';
import { useAttemptWith } from '../../../patterns/forms/useAttempt';

/** How the actions of these forms reject. A known `code` is worded here, beside its field. */
export interface AccountRefusal {
  readonly code?: string;
  readonly message: string;
}

export type FieldName = 'email' | 'password' | 'newPassword' | 'code';

export interface Problem {
  readonly field?: FieldName;
  readonly message: string;
}

export interface Submission {
  readonly isPending: boolean;
  readonly problem: Problem | null;
  readonly errorIn: (field: FieldName) => string | undefined;
  /** Does the work, unless one of the checks found a problem. */
  readonly submit: (work: () => Promise<unknown>, ...checks: (Problem | null | false)[]) => void;
}

const FIELD_OF_CODE = {
  WRONG_PASSWORD: 'password',
  COMMON_PASSWORD: 'newPassword',
  WRONG_CODE: 'code',
  USED_CODE: 'code',
} as const;

const isKnown = (code = ''): code is keyof typeof FIELD_OF_CODE =>
  Object.hasOwn(FIELD_OF_CODE, code);

export function useProblemOf(): (refusal: AccountRefusal) => Problem {
  const t = useStrings(signInStrings);
  return ({ code = '', message }) =>
    isKnown(code) ? { field: FIELD_OF_CODE[code], message: t(`refusal.${code}`) } : { message };
}

/** Words what is wrong with a field as the product's other forms do. */
export function useFieldError(): (problem: string | false | undefined) => string | undefined {
  const t = useStrings(signInStrings);
  return (problem) => (problem ? t('tryAgain', { problem }) : undefined);
}

export function useSubmission(): Submission {
  const fieldError = useFieldError();
  const { isPending, problem, run, refuse } = useAttemptWith(useProblemOf());
  return {
    isPending,
    problem,
    errorIn: (field) => fieldError(problem?.field === field && problem.message),
    submit(work, ...checks) {
      const found = checks.find(Boolean);
      if (found) refuse(found);
      else run(work);
    },
  };
}
