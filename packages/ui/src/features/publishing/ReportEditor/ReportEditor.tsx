import {
  publicationsPath,
  type IndicatorCaution,
  type Loadable,
  type PublicationState,
  type PublishingOptions,
  type ReportForm,
  type ReportReach,
  type Tlp,
} from '@farwatch/domain';
import { useState, type ReactElement, type ReactNode } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Badge, Button, Checkbox, Panel, ToggleButtonGroup } from '../../../primitives';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { Bar, Stack } from '../layout';
import { ReachSummary } from '../ReachSummary/ReachSummary';
import { AudienceFields } from './AudienceFields';
import { ClassificationFields } from './ClassificationFields';
import { DocumentFields } from './DocumentFields';
import type { FileControl } from './FileField';
import { IndicatorFields } from './IndicatorFields';
import { PublishDialog } from './PublishDialog';
import { Columns, Outcome } from './ReportEditor.styles';
import { useReportSaving, type SaveChoice } from './useReportSaving';

export interface ReportEditorProps {
  /** Null for a report that has never been saved. */
  state: PublicationState | null;
  isImported: boolean;
  form: ReportForm;
  /** Keep its identity, so that a long list of indicators is not drawn again. */
  onChange: (changes: Partial<ReportForm>) => void;
  options: PublishingOptions;
  file: FileControl;
  /** The label that its file or source carries. */
  markedTlp: Tlp | null;
  iocCount: number;
  cautions: readonly IndicatorCaution[];
  duplicates: ReportReach['duplicates'];
  reach: Loadable<ReportReach>;
  /** Mounted only while it is shown. */
  preview: ReactNode;
  /** A slot beside the title. */
  menu?: ReactNode;
  /** Resolves to null when saved, or to the reason that it was refused. */
  onSave: (choice: SaveChoice) => Promise<string | null>;
}

const VIEWS = ['form', 'preview'] as const;
const STATE_TONES = { draft: 'none', published: 'success', withdrawn: 'warning' } as const;

export function ReportEditor(props: ReportEditorProps): ReactElement {
  const { state, form, onChange, options, file, markedTlp, iocCount, cautions, reach } = props;
  const t = useStrings(publishingStrings);
  const isPublished = state === 'published';
  const [view, setView] = useState<(typeof VIEWS)[number]>('form');
  const [notify, setNotify] = useState(state === null || state === 'draft');
  const [isConfirming, setConfirming] = useState(false);
  const { root, problems, hasUnadded, pending, failure, ...submission } = useReportSaving(
    form,
    props.onSave,
  );
  const control = { form, problems, onChange };
  const isInvalid = hasUnadded || Object.keys(problems).length > 0;
  const isBusy = pending !== null || file.reading !== null;

  function attempt(publish: boolean): void {
    if (!submission.passes(publish)) setView('form');
    else if (publish) setConfirming(true);
    else submission.save({ publish, notify: false });
  }

  const actions = (
    <>
      <ToggleButtonGroup
        label={t('editor.view')}
        options={VIEWS.map((id) => ({ id, label: t(`editor.${id}`) }))}
        value={view}
        onChange={setView}
      />
      {props.menu}
    </>
  );
  return (
    <TitledPage
      ref={root}
      title={t(state ? 'editor.editReport' : 'newReport')}
      badge={state && <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge>}
      back={{ href: publicationsPath(state ? { state } : {}), label: t('title') }}
      actions={actions}
    >
      <Columns>
        {view === 'preview' && props.preview}
        <Stack hidden={view !== 'form'}>
          {props.isImported && <Notice>{t('editor.imported')}</Notice>}
          <DocumentFields {...{ control, file }} duplicates={props.duplicates} />
          <ClassificationFields {...{ control, options }} />
          <IndicatorFields
            {...{ control, iocCount, cautions, hasUnadded }}
            setAside={file.proposal?.setAside ?? []}
            onUnaddedChange={submission.setUnadded}
          />
        </Stack>
        <Panel title={t('editor.audience')}>
          <Stack>
            <AudienceFields {...{ control, options, markedTlp }} />
            <Checkbox isSelected={notify} onChange={setNotify}>
              {t(isPublished || state === 'withdrawn' ? 'field.resend' : 'field.notify')}
            </Checkbox>
            <Outcome>
              <ReachSummary {...{ reach, form }} notifies={notify} />
              {isInvalid && <Notice tone="error">{t('editor.invalid')}</Notice>}
              {failure && <Notice tone="error">{failure}</Notice>}
              <Bar>
                <Button
                  variant="primary"
                  isPending={pending?.publish}
                  isDisabled={isBusy && !pending?.publish}
                  onPress={() => attempt(true)}
                >
                  {t(isPublished ? 'editor.publishChanges' : 'editor.publish')}
                </Button>
                {!isPublished && (
                  <Button
                    isPending={pending?.publish === false}
                    isDisabled={isBusy && pending?.publish !== false}
                    onPress={() => attempt(false)}
                  >
                    {t('editor.saveDraft')}
                  </Button>
                )}
              </Bar>
            </Outcome>
          </Stack>
        </Panel>
      </Columns>
      <PublishDialog
        {...{ form, markedTlp, cautions, reach, isPublished }}
        notifies={notify}
        isOpen={isConfirming}
        onOpenChange={setConfirming}
        onConfirm={() => submission.save({ publish: true, notify })}
      />
    </TitledPage>
  );
}
