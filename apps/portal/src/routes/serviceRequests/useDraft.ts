import { ApiError, useApi, useRequestActions } from '@farwatch/api-client';
import { answerTo, submissionMachine, type RequestAnswers } from '@farwatch/domain';
import type { RequestDraft } from '@farwatch/ui';
import { useMachine } from '@xstate/react';
import { useRef, useState } from 'react';
import { fromPromise } from 'xstate';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { newSendKey, readDraft, writeDraft, type StoredDraft } from './draftStore';

interface DraftOptions {
  /** Names its place in storage. It must not change while the component stays. */
  readonly slot: string;
  readonly start: () => RequestAnswers;
  readonly send: (draft: StoredDraft) => Promise<string>;
  readonly onSent: (id: string) => void;
}

interface KeptDraft {
  readonly draft: RequestDraft;
  readonly keeping: 'kept' | 'restored' | 'failed';
  readonly submit: (isValid: boolean) => void;
  readonly discard: () => void;
}

const fileIdsOf = (answers: RequestAnswers): string[] =>
  (answerTo({ kind: 'files', name: 'attachments' }, answers) ?? []).map(({ id }) => id);

/** What is being written: stored from the first change on, until it is sent or discarded. */
export function useDraft({ slot, start, send, onSent }: DraftOptions): KeptDraft {
  const { userId } = useApi();
  const { upload, dropUpload } = useRequestActions();
  const messageOf = useFailureMessage();
  const [restored] = useState(() => readDraft(userId, slot));
  const [shown, setShown] = useState(() => restored ?? { key: newSendKey(), answers: start() });
  const [isKept, setKept] = useState(userId !== null);
  // An upload ends, and a field is left, between renders.
  const latest = useRef(shown);

  function keep(next: StoredDraft): void {
    latest.current = next;
    setShown(next);
    setKept(writeDraft(userId, slot, next));
  }

  function dropFiles(keptIds: readonly string[]): void {
    // The server drops an unsent file in time, so a failure here loses nothing.
    for (const id of fileIdsOf(latest.current.answers))
      if (!keptIds.includes(id)) dropUpload(id).catch(() => {});
  }

  async function sendLatest(): Promise<string> {
    keep(latest.current);
    try {
      const id = await send(latest.current);
      writeDraft(userId, slot, null);
      return id;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'CONFLICT')
        keep({ ...latest.current, key: newSendKey() });
      throw error;
    }
  }

  const [state, tell] = useMachine(
    submissionMachine.provide({
      actors: { send: fromPromise(sendLatest) },
      actions: { finish: (_, { id }) => onSent(id) },
    }),
  );
  const isSending = !state.matches('editing');
  const { refusals, failure } = state.context;
  return {
    draft: {
      answers: shown.answers,
      isSending,
      refusals,
      failure: failure ? messageOf(failure) : null,
      onChange(changes) {
        if (isSending) return;
        const answers = { ...latest.current.answers, ...changes };
        dropFiles(fileIdsOf(answers));
        keep({ ...latest.current, answers });
      },
      onUpload: (file) =>
        upload(file).catch((cause: unknown) => {
          throw new Error(messageOf(cause), { cause });
        }),
    },
    keeping: isKept ? (restored ? 'restored' : 'kept') : 'failed',
    submit: (isValid) => tell({ type: 'submit', isValid }),
    discard() {
      dropFiles([]);
      writeDraft(userId, slot, null);
    },
  };
}
