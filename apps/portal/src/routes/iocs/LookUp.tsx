import { useIocDownload, useWatchActions, type ApiQuery } from '@farwatch/api-client';
import {
  paths,
  readLookUpView,
  withLookUpView,
  type IocPaste,
  type LookedUpIoc,
  type LookUpView,
} from '@farwatch/domain';
import { LookUpResults, Notice, SearchOutcome } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useRowRights } from '../../search/useRowRights';
import { useExplained } from '../../failures/useExplained';

interface LookUpProps {
  paste: IocPaste;
  query: ApiQuery<readonly LookedUpIoc[]>;
}

const REFUSALS = ['BAD_USER_INPUT', 'TOO_LARGE'];

function save(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function LookUp({ paste, query }: LookUpProps): ReactElement {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const parameters = new URLSearchParams(search);
  const view = readLookUpView(parameters);
  const results = useLoadable(query);
  const download = useIocDownload(paste, view);
  const { watch } = useWatchActions();
  const explained = useExplained();
  const rights = useRowRights();

  // Replacing keeps one copy of a large paste in the history.
  const show = (next: LookUpView): void =>
    void navigate(withLookUpView(paths.iocs, next, { q: parameters.get('q') ?? '' }), {
      state,
      replace: true,
    });

  // The server names the limit or the cause, and trying again would not help.
  if (query.error && REFUSALS.includes(query.error.code))
    return <Notice tone="error">{query.error.message}</Notice>;
  return (
    <SearchOutcome results={results}>
      {(iocs) => (
        <LookUpResults
          {...{ iocs, view }}
          {...rights}
          onViewChange={show}
          onDownload={(format) => explained(download(format)).then(save)}
          onWatch={(indicators) => explained(watch({ indicators, note: paste.fileName }))}
        />
      )}
    </SearchOutcome>
  );
}
