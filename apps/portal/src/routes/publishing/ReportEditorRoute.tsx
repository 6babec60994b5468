import { usePublication, usePublishingOptions } from '@farwatch/api-client';
import { EditorPlaceholder, NotFoundPage, publishingStrings, useStrings } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { OpenEditor } from './OpenEditor';

interface LoadedEditorProps {
  id: string | null;
  onCreate: (id: string) => void;
}

function LoadedEditor({ id, onCreate }: LoadedEditorProps): ReactElement {
  const t = useStrings(publishingStrings);
  const messageOf = useFailureMessage();
  const options = usePublishingOptions();
  const publication = usePublication(id);
  // A form starts from what the server holds now, never from an earlier visit's copy.
  const opened = id === null ? null : publication.isFetchedAfterMount && publication.data;

  if (publication.error?.code === 'NOT_FOUND') return <NotFoundPage />;
  if (publication.isError) {
    const retry = (): void => void publication.refetch();
    return <EditorPlaceholder failure={{ message: messageOf(publication.error), retry }} />;
  }
  if (options.data && (opened || opened === null)) {
    return <OpenEditor opened={opened} options={options.data} onCreate={onCreate} />;
  }
  const failure = { message: t('optionsFailed'), retry: () => void options.refetch() };
  return <EditorPlaceholder failure={options.isError ? failure : undefined} />;
}

export function ReportEditorRoute(): ReactElement {
  // A new draft's id goes in the query, since a new path would start the form afresh under the user's hands.
  const [query, setQuery] = useSearchParams();
  const [draftId] = useState(query.get('draft'));
  return (
    <LoadedEditor
      id={useParams().report_id ?? draftId}
      onCreate={(draft) => setQuery({ draft }, { replace: true })}
    />
  );
}
