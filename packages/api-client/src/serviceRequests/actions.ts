import {
  answerTo,
  familyOf,
  type Attachment,
  type RequestAnswers,
  type RequestFormId,
  type RequestStatus,
} from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useApi, userKey } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall } from '../transport/useCall';
import { answerMutation, raiseMutations, replyMutation } from './mutations';
import { ATTACHMENT_PATH, REQUESTS_KEY } from './queries';
import { requestAttachmentReply } from './rest';

/**
 * Each rejects when the server refuses, and leaves it to the caller to say so. A send repeated
 * with the same `key` is stored once, and gives the request's id.
 */
export interface RequestActions {
  readonly raise: (type: RequestFormId, answers: RequestAnswers, key: string) => Promise<string>;
  /** Sends `description` and `attachments`. `status` is `OPEN` for a customer's reply. */
  readonly addMessage: (
    id: string,
    status: RequestStatus,
    message: RequestAnswers,
    key: string,
  ) => Promise<string>;
  readonly upload: (file: File) => Promise<Attachment>;
  readonly dropUpload: (id: string) => Promise<unknown>;
}

const textOf = (answers: RequestAnswers, name: 'subject' | 'description'): string =>
  answerTo({ kind: 'text', name }, answers) ?? '';
const fileIdsOf = (answers: RequestAnswers): string[] =>
  (answerTo({ kind: 'files', name: 'attachments' }, answers) ?? []).map(({ id }) => id);

export function useRequestActions(): RequestActions {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const run = useCall();
  const send = async (work: () => Promise<{ sent: { id: string } }>): Promise<string> => {
    const { sent } = await run(work);
    await refresh(client, { queryKey: userKey(userId, [REQUESTS_KEY]) });
    return sent.id;
  };
  return {
    raise(type, answers, key) {
      const details = JSON.stringify({
        ...answers,
        subject: undefined,
        description: undefined,
        attachments: undefined,
      });
      const [subject, description] = [textOf(answers, 'subject'), textOf(answers, 'description')];
      const variables = { type, subject, description, details, files: fileIdsOf(answers), key };
      return send(() => transport.graphql(raiseMutations[familyOf(type)], variables));
    },
    addMessage(id, status, message, key) {
      const variables = {
        id,
        text: textOf(message, 'description'),
        files: fileIdsOf(message),
        key,
      };
      return send(() =>
        status === 'OPEN'
          ? transport.graphql(replyMutation, variables)
          : transport.graphql(answerMutation, { ...variables, close: status === 'CLOSED' }),
      );
    },
    upload: (file) =>
      run(async () => {
        const path = `${ATTACHMENT_PATH}?${new URLSearchParams({ name: file.name })}`;
        return requestAttachmentReply.parse(
          await (await transport.send('POST', path, file)).json(),
        );
      }),
    dropUpload: (id) =>
      run(() => transport.send('DELETE', `${ATTACHMENT_PATH}/${encodeURIComponent(id)}`)),
  };
}
