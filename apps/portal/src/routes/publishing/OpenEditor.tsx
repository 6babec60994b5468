import { useIndicatorCautions, useReportReach } from '@farwatch/api-client';
import {
  publicationsPath,
  readerPathOf,
  REPORT_LIMITS,
  type Publication,
  type PublishingOptions,
} from '@farwatch/domain';
import {
  PublicationMenu,
  ReportEditor,
  publishingStrings,
  useStrings,
  type PublicationAction,
  type ReportEditorProps,
} from '@farwatch/ui';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';
import { useAfterPause } from '../../shell/useAfterPause';
import { useConfirmOnLeave } from '../../shell/useConfirmOnLeave';
import { OpenPreview } from './OpenPreview';
import { usePublicationAction } from './usePublicationAction';
import { useRefusalMessage } from './useRefusalMessage';
import { useReportEditing } from './useReportEditing';

interface OpenEditorProps {
  opened: Publication | null;
  options: PublishingOptions;
  onCreate: (id: string) => void;
}

const TYPING_PAUSE_MS = 400;

export function OpenEditor({ opened, options, onCreate }: OpenEditorProps): ReactElement {
  const t = useStrings(publishingStrings);
  const navigate = useNavigate();
  const { toast } = useNotifier();
  const messageOf = useRefusalMessage();
  const act = usePublicationAction();
  const { saved, isUnsaved, save, ...editing } = useReportEditing(opened, options.scope);
  const { form, file, iocCount } = editing;
  const { title, reportId, subscriptionIds, organisationIds, iocs } = form;
  const id = saved?.id;
  const { setUpdated, prompt } = useConfirmOnLeave({ type: 'report', id: opened?.id ?? 'new' });
  useEffect(() => setUpdated(isUnsaved), [setUpdated, isUnsaved]);

  const typed = useMemo(() => ({ title, reportId }), [title, reportId]);
  const named = useAfterPause(typed, TYPING_PAUSE_MS);
  const checked = useMemo(() => (iocs ?? []).slice(0, REPORT_LIMITS.iocs), [iocs]);
  const listed = useMemo(() => new Set(checked.map(({ value }) => value)), [checked]);
  const cautions = useIndicatorCautions(checked).data?.filter(({ value }) => listed.has(value));

  function leaveFor(path: string, replace = false): void {
    setUpdated(false);
    void navigate(path, { replace });
  }

  const onSave: ReportEditorProps['onSave'] = (choice) =>
    save(choice).then((stored) => {
      const done = saved?.state === 'published' ? 'edit' : 'publish';
      toast('success', t(`done.${choice.publish ? done : 'draft'}`));
      if (choice.publish)
        leaveFor(readerPathOf(stored, stored.form) ?? publicationsPath(), !opened);
      else if (!saved) onCreate(stored.id);
      return null;
    }, messageOf);

  async function onAction(action: PublicationAction, held: Publication): Promise<void> {
    if (!(await act(action, held.id)) || action === 'resend') return;
    leaveFor(publicationsPath({ state: action === 'withdraw' ? 'withdrawn' : held.state }));
  }

  const menu = saved && (
    <PublicationMenu
      title={saved.form.title}
      state={saved.state}
      readerHref={readerPathOf(saved, saved.form)}
      onAction={(action) => void onAction(action, saved)}
    />
  );
  const preview = (
    <OpenPreview
      {...{ id, form, iocCount }}
      uploadId={file.proposal?.uploadId ?? null}
      organisations={options.scope.organisations}
    />
  );
  return (
    <>
      <ReportEditor
        {...{ ...editing, options, onSave, menu, preview }}
        state={saved?.state ?? null}
        isImported={saved?.isImported ?? false}
        cautions={cautions ?? []}
        duplicates={useReportReach(named, id).data?.duplicates ?? []}
        reach={useLoadable(useReportReach({ subscriptionIds, organisationIds }))}
      />
      {prompt}
    </>
  );
}
