import { PAGE_SIZES, refineList, type ResultPage } from '@farwatch/domain';
import { ListFilter, PanelLeftClose } from 'lucide-react';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { listsStrings, useStrings } from '../../../i18n';
import { Button, Heading, Select, Skeleton, Text, VisuallyHidden } from '../../../primitives';
import { useMediaQuery } from '../../../theme/useMediaQuery';
import { oneColumn, TitleRow } from '../../search/pageLayout';
import { SearchOutcome, type SearchResults } from '../../search/SearchOutcome/SearchOutcome';
import { AppliedFilters } from '../AppliedFilters/AppliedFilters';
import { FacetFilters } from '../FacetFilters/FacetFilters';
import type { ListControl } from '../listControl';
import { Pagination } from '../Pagination/Pagination';
import { Sheet } from '../rowLayout';
import { ListToolbar } from './ListToolbar';
import { NoResults } from './NoResults';
import { Body, Columns, Head, Lead, Sidebar } from './ResultsLayout.styles';

export interface ResultsLayoutProps<Row> {
  list: ListControl;
  results: SearchResults<ResultPage<Row>>;
  /** The whole result as CSV. */
  exportUrl: string;
  /** A slot above the filters, for saved searches. */
  sidebarTop?: ReactNode;
  /** A slot for filters that are no list of values. */
  ownFilters?: ReactNode;
  /** A slot before the toolbar's own controls. */
  toolbarActions?: ReactNode;
  /** A slot at the end of the title's row, for links to the area's other pages. */
  views?: ReactNode;
  /** A slot above the rows, for charts. */
  overview?: ReactNode;
  /** Shows a page of rows. It is never given none. */
  children: (rows: readonly Row[]) => ReactNode;
}

/** The page of every list: filters beside a toolbar, rows and pages. */
export function ResultsLayout<Row>({
  list,
  results,
  ...props
}: ResultsLayoutProps<Row>): ReactElement {
  const t = useStrings(listsStrings);
  const id = useId();
  const head = useRef<HTMLDivElement>(null);
  const [sidebarChoice, setSidebarChoice] = useState<boolean | null>(null);
  const isNarrow = useMediaQuery(oneColumn);
  const isSidebarOpen = sidebarChoice ?? !isNarrow;
  const { state, onChange } = list;
  const found = results.status === 'ready' ? results.data : undefined;
  const turn: ListControl['onChange'] = (next) => {
    onChange(next);
    head.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <Columns data-sidebar={isSidebarOpen}>
      <Head ref={head}>
        <Lead>
          <TitleRow>
            <Heading level={1} size="medium">
              {t(`titles.${state.kind}`)}
            </Heading>
            <Text role="status" tone="muted">
              {found && t('count', { count: found.totalCount })}
            </Text>
          </TitleRow>
          {props.views}
        </Lead>
        <ListToolbar list={list} exportUrl={found?.totalCount ? props.exportUrl : undefined}>
          <Button
            aria-expanded={isSidebarOpen}
            aria-controls={id}
            data-tour="filtersButton"
            onPress={() => setSidebarChoice(!isSidebarOpen)}
          >
            {isSidebarOpen ? <PanelLeftClose /> : <ListFilter />}
            {t('filters')}
          </Button>
          {props.toolbarActions}
        </ListToolbar>
      </Head>
      <Sidebar id={id} data-tour="filters" aria-label={t('filters')} hidden={!isSidebarOpen}>
        {props.sidebarTop}
        <Heading level={2} size="small">
          {t('filters')}
        </Heading>
        {results.status === 'loading' ? (
          <Skeleton lines={8} />
        ) : (
          <FacetFilters list={list} facets={found?.facets}>
            {props.ownFilters}
          </FacetFilters>
        )}
      </Sidebar>
      <Body>
        <VisuallyHidden elementType="h2">{t('results')}</VisuallyHidden>
        <AppliedFilters list={list} facets={found?.facets} />
        {(found || results.status === 'loading') && props.overview}
        <SearchOutcome results={results}>
          {({ rows, totalCount }) =>
            totalCount === 0 ? (
              <Sheet>
                <NoResults list={list} />
              </Sheet>
            ) : (
              <>
                {rows.length > 0 && props.children(rows)}
                <Pagination
                  page={state.page}
                  size={state.size}
                  totalCount={totalCount}
                  onPageChange={(page) => turn({ ...state, page })}
                >
                  <Select
                    label={t('pages.size')}
                    isLabelHidden
                    options={PAGE_SIZES.map((size) => ({
                      id: size,
                      label: t('pages.perPage', { size }),
                    }))}
                    value={state.size}
                    onChange={(size) => turn(refineList(state, { size }))}
                  />
                </Pagination>
              </>
            )
          }
        </SearchOutcome>
      </Body>
    </Columns>
  );
}
