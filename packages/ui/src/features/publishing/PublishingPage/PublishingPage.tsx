import {
  paths,
  PUBLICATION_STATES,
  PUBLICATIONS_PER_PAGE,
  type Loadable,
  type PublicationList,
  type PublicationQuery,
} from '@farwatch/domain';
import { FilePen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { EmptyState, Loaded } from '../../../patterns';
import {
  ButtonLink,
  Heading,
  Skeleton,
  Text,
  TextField,
  ToggleButtonGroup,
} from '../../../primitives';
import { Page } from '../../shell/layouts/Page';
import { Pagination } from '../../lists/Pagination/Pagination';
import { Sheet } from '../../lists/rowLayout';
import { Bar } from '../layout';
import { PublicationTable, type PublicationTableProps } from './PublicationTable';

export interface PublishingPageProps extends Omit<PublicationTableProps, 'rows'> {
  query: PublicationQuery;
  onQueryChange: (query: PublicationQuery) => void;
  list: Loadable<PublicationList>;
}

export function PublishingPage({
  query,
  onQueryChange,
  list,
  ...table
}: PublishingPageProps): ReactElement {
  const t = useStrings(publishingStrings);
  const { state, term, page } = query;
  // The address follows a moment after each key, which would move the caret.
  const [typed, setTyped] = useState<string | null>(null);
  const states = PUBLICATION_STATES.map((id) => ({
    id,
    label:
      list.status === 'ready' ? t(`list.${id}`, { count: list.data.counts[id] }) : t(`state.${id}`),
  }));
  const empty = term ? (
    <EmptyState title={t('list.noMatch')} />
  ) : (
    <EmptyState
      icon={<FilePen />}
      title={t(`list.empty.${state}`)}
      description={t(`list.emptyHint.${state}`)}
    />
  );
  return (
    <Page>
      <Bar>
        <div>
          <Heading level={1}>{t('title')}</Heading>
          <Text as="p" tone="muted">
            {t('intro')}
          </Text>
        </div>
        <ButtonLink variant="primary" href={paths.newReport}>
          <Plus />
          {t('newReport')}
        </ButtonLink>
      </Bar>
      <Bar>
        <div>
          <ToggleButtonGroup
            label={t('list.states')}
            options={states}
            value={state}
            onChange={(chosen) => onQueryChange({ state: chosen, term, page: 1 })}
          />
        </div>
        <TextField
          label={t('list.find')}
          placeholder={t('list.find')}
          isLabelHidden
          type="search"
          value={typed ?? term}
          onBlur={() => setTyped(null)}
          onChange={(text) => {
            setTyped(text);
            onQueryChange({ state, term: text, page: 1 });
          }}
        />
      </Bar>
      <Loaded value={list} skeleton={<Skeleton lines={8} height={32} />}>
        {({ rows, counts }) => (
          <>
            <Sheet>{rows.length > 0 ? <PublicationTable rows={rows} {...table} /> : empty}</Sheet>
            {counts[state] > PUBLICATIONS_PER_PAGE && (
              <Pagination
                page={page}
                size={PUBLICATIONS_PER_PAGE}
                totalCount={counts[state]}
                onPageChange={(next) => onQueryChange({ ...query, page: next })}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
