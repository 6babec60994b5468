import {
  answerTo,
  attachmentsProblem,
  MOST_ATTACHMENT_MEGABYTES as megabytes,
  MOST_ATTACHMENTS,
  type Attachment,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { coreStrings, serviceRequestsStrings, useStrings } from '../../i18n';
import { Notice } from '../../patterns';
import { Button, FileDrop } from '../../primitives';
import { Stack } from './requestLayout';
import type { RequestDraft } from './submission';
import { causeOf } from './wording';

interface AttachmentsFieldProps {
  draft: RequestDraft;
  errorMessage?: string;
  /** Says why the form should not be sent yet, or '' when it may. */
  onUnfinished: (reason: string) => void;
}

/** Each file is uploaded when chosen, so that it outlasts a reload and a failed send. */
export function AttachmentsField({
  draft,
  errorMessage,
  onUnfinished,
}: AttachmentsFieldProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const core = useStrings(coreStrings);
  const [uploading, setUploading] = useState<string | null>(null);
  const [failed, setFailed] = useState<{ files: readonly File[]; cause: string } | null>(null);
  const attached = answerTo({ kind: 'files', name: 'attachments' }, draft.answers) ?? [];

  function settle(files: readonly File[], cause = ''): void {
    setUploading(null);
    setFailed(files.length > 0 ? { files, cause } : null);
    onUnfinished(files.length > 0 ? t('files.unresolved') : '');
  }

  async function upload(files: readonly File[]): Promise<void> {
    let attachments: readonly Attachment[] = attached;
    const left: File[] = [];
    let cause = '';
    setFailed(null);
    onUnfinished(t('files.wait'));
    for (const file of files) {
      try {
        const problem = attachmentsProblem([...attachments, file]);
        if (problem) throw new Error(causeOf(t, problem));
        setUploading(file.name);
        attachments = [...attachments, await draft.onUpload(file)];
        draft.onChange({ attachments });
      } catch (error) {
        left.push(file);
        cause = (error as Error).message;
      }
    }
    settle(left, cause);
  }

  function select(files: readonly File[]): void {
    const isChosenAgain = ({ name }: File): boolean => files.some((file) => file.name === name);
    void upload([...files, ...(failed?.files ?? []).filter((file) => !isChosenAgain(file))]);
  }

  return (
    <Stack>
      <FileDrop
        label={t('optional', { label: t('fields.attachments') })}
        description={t('files.hint', { count: MOST_ATTACHMENTS, megabytes })}
        errorMessage={errorMessage}
        allowsMultiple
        isDisabled={uploading !== null || draft.isSending}
        files={attached}
        onSelect={select}
        onRemove={(index) =>
          draft.onChange({ attachments: attached.filter((_, at) => at !== index) })
        }
      />
      {uploading !== null && <Notice>{t('files.uploading', { name: uploading })}</Notice>}
      {failed && (
        <Notice
          tone="error"
          action={
            <>
              <Button size="small" onPress={() => void upload(failed.files)}>
                {core('retry')}
              </Button>
              <Button size="small" onPress={() => settle([])}>
                {t('files.leaveOut')}
              </Button>
            </>
          }
        >
          {t('files.failed', { names: failed.files.map(({ name }) => name), cause: failed.cause })}
        </Notice>
      )}
    </Stack>
  );
}
