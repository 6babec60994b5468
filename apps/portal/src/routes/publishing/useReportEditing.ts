import { ApiError, usePublishingCalls } from '@farwatch/api-client';
import {
  applyProposal,
  BLANK_REPORT,
  REPORT_LIMITS,
  type Publication,
  type ReportForm,
  type ReportProposal,
  type ReportScope,
  type ReportSubmission,
} from '@farwatch/domain';
import { publishingStrings, useStrings, type ReportEditorProps } from '@farwatch/ui';
import { useCallback, useState } from 'react';
import { newSendKey } from '../serviceRequests/draftStore';
import { useRefusalMessage } from './useRefusalMessage';

interface Edition {
  readonly form: ReportForm;
  /** From a file that has not been saved yet. */
  readonly proposal: ReportProposal | null;
  readonly removesFile: boolean;
  /** As it was before the proposal. */
  readonly earlier: Edition | null;
}

interface ReportEditing extends Pick<
  ReportEditorProps,
  'form' | 'onChange' | 'file' | 'markedTlp' | 'iocCount'
> {
  readonly saved: Publication | null;
  readonly isUnsaved: boolean;
  readonly save: (choice: Pick<ReportSubmission, 'publish' | 'notify'>) => Promise<Publication>;
}

const SETTLED = { proposal: null, removesFile: false, earlier: null };

function blankFor({ isFixed, organisations }: ReportScope): ReportForm {
  return {
    ...BLANK_REPORT,
    date: new Date().toISOString().slice(0, 10),
    organisationIds: isFixed ? organisations.map(({ id }) => id) : [],
  };
}

export function useReportEditing(opened: Publication | null, scope: ReportScope): ReportEditing {
  const t = useStrings(publishingStrings);
  const calls = usePublishingCalls();
  const messageOf = useRefusalMessage();
  const [blank] = useState(() => blankFor(scope));
  const [kept, setKept] = useState({ saved: opened, form: opened?.form ?? blank });
  const [edition, setEdition] = useState<Edition>({ ...SETTLED, form: kept.form });
  const [status, setStatus] = useState({ reading: null, failure: null } as Record<
    'reading' | 'failure',
    string | null
  >);
  const [key, setKey] = useState(newSendKey);
  const { saved } = kept;
  const { form, proposal, removesFile } = edition;

  async function read(file: File): Promise<void> {
    const { megabytes } = REPORT_LIMITS;
    if (file.size > megabytes * 1024 * 1024) {
      const failure = t('problem.fileTooLarge', { name: file.name, megabytes });
      return setStatus({ reading: null, failure });
    }
    setStatus({ reading: file.name, failure: null });
    try {
      const next = await calls.upload(file);
      setEdition((earlier) => {
        const filledIn = earlier.proposal?.form ?? (saved ? BLANK_REPORT : blank);
        const proposed = applyProposal(earlier.form, next.form, filledIn);
        return { form: proposed, proposal: next, removesFile: false, earlier };
      });
      setStatus({ reading: null, failure: null });
    } catch (error) {
      setStatus({ reading: null, failure: messageOf(error) });
    }
  }

  return {
    ...{ form, saved },
    onChange: useCallback(
      (changes) => setEdition((now) => ({ ...now, form: { ...now.form, ...changes } })),
      [],
    ),
    file: {
      ...{ ...status, proposal },
      file: removesFile ? null : ((proposal ?? saved)?.file ?? null),
      onSelect: (file) => void read(file),
      onRemove: () => setEdition((now) => ({ ...now, removesFile: true })),
      onUndo: () =>
        setEdition(({ earlier, ...now }) => {
          if (!earlier) return { ...now, earlier };
          const { subscriptionIds, organisationIds } = now.form;
          return { ...earlier, form: { ...earlier.form, subscriptionIds, organisationIds } };
        }),
    },
    markedTlp: proposal?.form.tlp ?? saved?.markedTlp ?? null,
    iocCount: form.iocs?.length ?? (proposal ?? saved)?.iocCount ?? 0,
    isUnsaved:
      proposal !== null ||
      removesFile ||
      (Object.keys(form) as (keyof ReportForm)[]).some(
        (field) =>
          form[field] !== kept.form[field] &&
          JSON.stringify(form[field]) !== JSON.stringify(kept.form[field]),
      ),
    async save(choice) {
      const uploadId = proposal?.uploadId;
      const stored = await calls
        .save({ form, uploadId, removesFile, key, ...choice }, saved)
        .catch((error: unknown) => {
          if (error instanceof ApiError && error.code === 'CONFLICT') setKey(newSendKey());
          throw error;
        });
      setKept({ saved: stored, form });
      setEdition((now) => ({ ...SETTLED, form: now.form }));
      return stored;
    },
  };
}
