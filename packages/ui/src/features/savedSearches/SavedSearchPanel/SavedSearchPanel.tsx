import {
  activeSavedSearch,
  savedSearchPath,
  type ListState,
  type Loadable,
  type MatchCounts,
  type SavedSearch,
} from '@farwatch/domain';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { coreStrings, listsStrings, savedSearchesStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { ConfirmDialog, Heading, Link, Skeleton, Text } from '../../../primitives';
import { TextButton } from '../../lists/rowLayout';
import { Panel, Question, Searches } from './SavedSearchPanel.styles';
import { SavedSearchRow } from './SavedSearchRow';

export interface SavedSearchPanelProps {
  /** The list beside it, which decides the active search. */
  state: ListState;
  searches: Loadable<readonly SavedSearch[]>;
  /** Absent until they are known. The names do not wait for them. */
  counts?: MatchCounts;
  /** Says that the search asked for is missing. `href` runs the values that it came with. */
  missing?: { readonly href?: string };
  onNotifyChange: (search: SavedSearch, isOn: boolean) => void;
  /** Called once the user has confirmed. */
  onDelete: (search: SavedSearch) => void;
}

const FIRST_SEARCHES = 7;

function SavedSearchList({
  searches,
  ...props
}: Omit<SavedSearchPanelProps, 'searches'> & { searches: readonly SavedSearch[] }): ReactElement {
  const t = useStrings(savedSearchesStrings);
  const tLists = useStrings(listsStrings);
  const [isOpen, setOpen] = useState(false);
  const active = activeSavedSearch(props.state, searches);
  const first = searches.filter((search, index) => index < FIRST_SEARCHES || search === active);
  const more = searches.length - first.length;
  return (
    <>
      <Searches>
        {(isOpen ? searches : first).map((search) => (
          <SavedSearchRow
            key={search.id}
            search={search}
            href={savedSearchPath(search, props.state)}
            isActive={search === active}
            count={props.counts?.[search.id] ?? null}
            onNotifyChange={(isOn) => props.onNotifyChange(search, isOn)}
            onDelete={() => props.onDelete(search)}
          />
        ))}
      </Searches>
      {more > 0 && (
        <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? tLists('showFewer') : tLists('showMore', { count: more })}
        </TextButton>
      )}
      {searches.every(({ isSystem }) => isSystem) && <Text tone="muted">{t('hint')}</Text>}
    </>
  );
}

/** The saved searches of any list, for `ResultsLayout`'s `sidebarTop`. */
export function SavedSearchPanel(props: SavedSearchPanelProps): ReactElement {
  const { searches, missing } = props;
  const t = useStrings(savedSearchesStrings);
  const tCore = useStrings(coreStrings);
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  const [asked, setAsked] = useState<SavedSearch | null>(null);
  const [confirmed, setConfirmed] = useState<SavedSearch | null>(null);

  // The focus was in the row that is about to go.
  useEffect(() => {
    if (confirmed) panel.current?.querySelector('h2')?.focus();
  }, [confirmed]);

  return (
    <Panel ref={panel} aria-labelledby={id}>
      <Heading id={id} level={2} size="small" tabIndex={-1}>
        {t('title')}
      </Heading>
      {missing && (
        <Notice>
          {t('missing')}{' '}
          {missing.href && (
            <Link variant="inline" href={missing.href}>
              {t('runMissing')}
            </Link>
          )}
        </Notice>
      )}
      {searches.status === 'loading' && <Skeleton lines={2} height={32} />}
      {searches.status === 'error' && (
        <Text tone="muted">
          {t('notLoaded')} {searches.message}{' '}
          {searches.retry && <TextButton onClick={searches.retry}>{tCore('retry')}</TextButton>}
        </Text>
      )}
      {searches.status === 'ready' && (
        <SavedSearchList {...props} searches={searches.data} onDelete={setAsked} />
      )}
      {asked && (
        <ConfirmDialog
          isOpen
          isDestructive
          title={t('deleteTitle')}
          confirmLabel={t('delete')}
          onOpenChange={() => setAsked(null)}
          onConfirm={() => {
            setConfirmed(asked);
            props.onDelete(asked);
          }}
        >
          <Question>{t('deleteQuestion', { name: asked.name })}</Question>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
