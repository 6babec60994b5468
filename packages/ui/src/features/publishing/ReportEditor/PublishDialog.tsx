import type { IndicatorCaution, ReportForm, Tlp } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { coreStrings, publishingStrings, useStrings } from '../../../i18n';
import { TlpChip } from '../../../patterns';
import { Button, Dialog, Text, type DialogProps } from '../../../primitives';
import { IndicatorCautions } from '../IndicatorCautions/IndicatorCautions';
import { Stack } from '../layout';
import { ReachSummary, type ReachSummaryProps } from '../ReachSummary/ReachSummary';
import { LooserTlp } from './AudienceFields';

interface PublishDialogProps
  extends ReachSummaryProps, Pick<DialogProps, 'isOpen' | 'onOpenChange'> {
  form: ReportForm;
  isPublished: boolean;
  markedTlp: Tlp | null;
  cautions: readonly IndicatorCaution[];
  onConfirm: () => void;
}

/** It cannot be confirmed until the readers are known. */
export function PublishDialog(props: PublishDialogProps): ReactElement {
  const { form, reach, notifies, isPublished, isOpen, onOpenChange } = props;
  const t = useStrings(publishingStrings);
  const tCore = useStrings(coreStrings);
  const actions = (
    <>
      <Button slot="close">{tCore('cancel')}</Button>
      <Button
        slot="close"
        variant="primary"
        isDisabled={reach.status !== 'ready'}
        onPress={props.onConfirm}
      >
        {t(isPublished ? 'editor.publishChanges' : 'editor.publish')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t(isPublished ? 'confirm.edit' : 'confirm.publish')}
      {...{ isOpen, onOpenChange, actions }}
    >
      <Stack>
        <Text as="p">
          {form.tlp && <TlpChip tlp={form.tlp} />} <bdi>{form.title}</bdi>
        </Text>
        <ReachSummary {...{ reach, form, notifies }} />
        <LooserTlp tlp={form.tlp} markedTlp={props.markedTlp} />
        <IndicatorCautions cautions={props.cautions} />
      </Stack>
    </Dialog>
  );
}
