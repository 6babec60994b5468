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
import { styled } from 'styled-components';
import { publishingStrings, useStrings } from '../../../i18n';
import { EmptyState, Loaded } from '../../../patterns';
import { ButtonLink, Skeleton, TextField, ToggleButtonGroup } from '../../../primitives';
import { narrow } from '../../../theme';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { Pagination } from '../../lists/Pagination/Pagination';
import { Sheet } from '../../lists/rowLayout';
import { Bar } from '../layout';
import { PublicationTable, type PublicationTableProps } from './PublicationTable';

export interface PublishingPageProps extends Omit<PublicationTableProps, 'rows'> {
  query: PublicationQuery;
  onQueryChange: (query: PublicationQuery) => void;
  list: Loadable<PublicationList>;
}

const Find = styled(TextField)`
  @media ${narrow} {
    flex: 1 1 100%;
  }
`;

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
  const add = (
    <ButtonLink variant="primary" href={paths.newReport}>
      <Plus />
      {t('newReport')}
    </ButtonLink>
  );
  return (
    <TitledPage title={t('title')} intro={t('intro')} actions={add}>
      <Bar>
        <div>
          <ToggleButtonGroup
            label={t('list.states')}
            options={states}
            value={state}
            onChange={(chosen) => onQueryChange({ state: chosen, term, page: 1 })}
          />
        </div>
        <Find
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
    </TitledPage>
  );
}
