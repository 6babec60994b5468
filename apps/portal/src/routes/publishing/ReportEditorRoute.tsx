import { usePublication, usePublishingOptions } from '@farwatch/api-client';
import { EditorPlaceholder, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { OpenEditor } from './OpenEditor';

function LoadedEditor({ id }: { id: string | null }): ReactElement {
  const t = useStrings('publishing');
  const messageOf = useFailureMessage();
  const options = usePublishingOptions();
  const publication = usePublication(id);
  // A form starts from what the server holds now, never from an earlier visit's copy.
  const opened = id === null ? null : publication.isFetchedAfterMount && publication.data;

  if (publication.isError) {
    const retry = (): void => void publication.refetch();
    return <EditorPlaceholder failure={{ message: messageOf(publication.error), retry }} />;
  }
  if (options.data && (opened || opened === null)) {
    return <OpenEditor opened={opened} options={options.data} />;
  }
  const failure = { message: t('optionsFailed'), retry: () => void options.refetch() };
  return <EditorPlaceholder failure={options.isError ? failure : undefined} />;
}

export function ReportEditorRoute(): ReactElement {
  const id = useParams().report_id ?? null;
  return <LoadedEditor key={id} id={id} />;
}
