import type { Attachment, RequestAnswers } from '@farwatch/domain';
import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { serviceRequestsStrings, useStrings } from '../../i18n';
import { Notice } from '../../patterns';

/** What is being written, and how sending it has gone. The host keeps both. */
export interface RequestDraft {
  readonly answers: RequestAnswers;
  /** Is given only the fields that changed. */
  readonly onChange: (changes: RequestAnswers) => void;
  /** Rejects with an error whose message is for the user. */
  readonly onUpload: (file: File) => Promise<Attachment>;
  readonly isSending: boolean;
  /** How often a send was stopped for the form's problems. Each time, the first takes the focus. */
  readonly refusals: number;
  /** Why the last send failed. */
  readonly failure: string | null;
}

const FIRST_AT_FAULT =
  '[data-invalid] :is(input:not([type=file], [tabindex="-1"]), textarea, button:not([data-removable]))';

export function useFocusOnProblem(refusals: number): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const control = refusals > 0 ? form.current?.querySelector<HTMLElement>(FIRST_AT_FAULT) : null;
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'center' });
  }, [refusals]);
  return form;
}

export function SendFailure({ failure }: Pick<RequestDraft, 'failure'>): ReactElement | null {
  const t = useStrings(serviceRequestsStrings);
  return failure ? <Notice tone="error">{t('notSent', { cause: failure })}</Notice> : null;
}
