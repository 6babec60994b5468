import {
  checkRequest,
  requestForm,
  startingAnswers,
  type RequestAnswers,
  type RequestFormId,
  type RequestSetting,
} from '@farwatch/domain';
import { useState } from 'react';
import type { RequestDraft } from '../submission';
import type { ServiceRequestFormProps } from './ServiceRequestForm';

export interface ServiceRequestFormOptions {
  /** Answers to start with. */
  prefill?: RequestAnswers;
  /** Limits response addresses to the sender's domains. @default null */
  sender?: RequestSetting['sender'];
  /** Is given checked answers. If it rejects, the form keeps them and shows the error's message. */
  onSend: (answers: RequestAnswers) => void | Promise<void>;
  /** Stores an attachment, and gives its id, name and size. */
  onUpload: RequestDraft['onUpload'];
}

/** The props of a `ServiceRequestForm` whose draft is kept in memory. */
export function useServiceRequestForm(
  id: RequestFormId,
  { prefill = {}, sender = null, onSend, onUpload }: ServiceRequestFormOptions,
): ServiceRequestFormProps {
  const form = requestForm(id);
  const setting = { now: new Date(), sender };
  const [answers, setAnswers] = useState(() => startingAnswers(form, setting.now, prefill));
  const [refusals, setRefusals] = useState(0);
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function send(): Promise<void> {
    setSending(true);
    setFailure(null);
    try {
      await onSend(checkRequest(form, answers, setting).answers);
    } catch (error) {
      setFailure(error instanceof Error ? error.message : String(error));
    } finally {
      setSending(false);
    }
  }

  const onChange = (changes: RequestAnswers): void => setAnswers((all) => ({ ...all, ...changes }));
  return {
    form,
    setting,
    draft: { answers, refusals, isSending, failure, onChange, onUpload },
    onSubmit(isValid) {
      if (!isValid) setRefusals(refusals + 1);
      else if (!isSending) void send();
    },
  };
}
