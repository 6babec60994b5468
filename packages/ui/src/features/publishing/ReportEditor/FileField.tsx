import { REPORT_LIMITS, type ReportFile, type ReportProposal } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, FileDrop } from '../../../primitives';
import { Stack } from '../layout';

export interface FileControl {
  readonly file: ReportFile | null;
  /** The name of a file that is being read. */
  readonly reading: string | null;
  /** Why the last file was refused. */
  readonly failure: string | null;
  /** What the last file proposed, until the form is saved. */
  readonly proposal: ReportProposal | null;
  readonly onSelect: (file: File) => void;
  readonly onRemove: () => void;
  /** Puts the form back as it was before that proposal. */
  readonly onUndo: () => void;
}

const ENDINGS = ['.pdf', '.docx', '.md', '.markdown', '.txt'];

export function FileField({ file, reading, failure, proposal, ...on }: FileControl): ReactElement {
  const t = useStrings(publishingStrings);
  const filled = ({ form, iocCount }: ReportProposal): string =>
    t('proposal.filled', {
      found: [
        t('proposal.iocs', { count: iocCount }),
        t('proposal.cves', { count: form.cveIds.length }),
        t('proposal.actors', { count: form.actors.length }),
        t('proposal.techniques', { count: form.techniqueIds.length }),
      ],
    });
  const undo = (
    <Button size="small" onPress={on.onUndo}>
      {t('proposal.undo')}
    </Button>
  );
  return (
    <Stack data-gap="small">
      <FileDrop
        label={t('field.file')}
        description={t('hint.file', { megabytes: REPORT_LIMITS.megabytes })}
        acceptedFileTypes={ENDINGS}
        files={file ? [file] : []}
        isDisabled={reading !== null}
        onSelect={([chosen]) => chosen && on.onSelect(chosen)}
        onRemove={on.onRemove}
      />
      {failure && <Notice tone="error">{failure}</Notice>}
      {reading !== null && <Notice>{t('proposal.reading', { name: reading })}</Notice>}
      {proposal && reading === null && (
        <Notice tone={proposal.notes.length > 0 ? 'warning' : 'success'} action={undo}>
          {filled(proposal)}
          {proposal.notes.map((note) => (
            <div key={note}>{note}</div>
          ))}
        </Notice>
      )}
    </Stack>
  );
}
