import {
  FEDERATED_ROWS,
  searchLocation,
  termForSection,
  type FederatedMatches,
  type Search,
  type SearchSection,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, searchStrings, useStrings } from '../../../i18n';
import { Heading, Link, Text } from '../../../primitives';
import { ActorResults } from '../../actors/ActorResults/ActorResults';
import { CveResults } from '../../cves/CveResults/CveResults';
import { IocTable, type IocTableProps } from '../../iocs/IocTable/IocTable';
import { TextButton } from '../../lists/rowLayout';
import { ReportResults } from '../../reports/ReportResults/ReportResults';
import {
  SightingsTable,
  type SightingsTableProps,
} from '../../sightings/SightingsTable/SightingsTable';
import { TitleRow } from '../pageLayout';

/** What the rows offer this user. */
export type RowRights = Omit<IocTableProps, 'rows'> &
  Pick<SightingsTableProps, 'canRequestClarification'>;

interface ResultSectionProps {
  /** The id of its heading. */
  id: string;
  section: SearchSection;
  matches: FederatedMatches;
  term: string;
  rights: RowRights;
  onSearch: (search: Search) => void;
}

const Root = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  margin-block-end: var(--fw-space-12);

  h2 {
    font-size: 1rem;
    outline: none;
    scroll-margin-block-start: var(--fw-space-16);
  }

  ${TitleRow} > :last-child {
    margin-inline-start: auto;
  }
`;

function Rows({ section, matches, rights }: ResultSectionProps): ReactElement {
  const { canRequestClarification, ...iocRights } = rights;
  const first = <Row,>(rows: readonly Row[]): Row[] => rows.slice(0, FEDERATED_ROWS[section]);
  switch (section) {
    case 'reports':
    case 'myReports':
      return <ReportResults reports={first(matches[section].rows)} />;
    case 'actors':
      return <ActorResults actors={first(matches.actors.rows)} />;
    case 'sightings':
      return (
        <SightingsTable
          sightings={first(matches.sightings.rows)}
          canRequestClarification={canRequestClarification}
          canViewActors={rights.canViewActors}
        />
      );
    case 'iocs':
      return <IocTable rows={first(matches.iocs.rows)} {...iocRights} />;
    case 'cves':
      return <CveResults cves={first(matches.cves.rows)} />;
  }
}

export function ResultSection(props: ResultSectionProps): ReactElement {
  const { id, section, matches, term, onSearch } = props;
  const t = useStrings(searchStrings);
  const lists = useStrings(listsStrings);
  const more = { scope: section, term: termForSection(term, section) };
  const { path, state } = searchLocation(more);
  return (
    <Root aria-labelledby={id}>
      <TitleRow>
        <Heading id={id} level={2} size="small" tabIndex={-1}>
          {t(`federated.sections.${section}`)}
        </Heading>
        <Text size="table" tone="muted">
          {lists('count', { count: matches[section].totalCount })}
        </Text>
        {/* An anchor cannot carry a pasted list, which travels in the history entry. */}
        {state ? (
          <TextButton aria-describedby={id} onClick={() => onSearch(more)}>
            {t('federated.viewMore')}
          </TextButton>
        ) : (
          <Link aria-describedby={id} href={path}>
            {t('federated.viewMore')}
          </Link>
        )}
      </TitleRow>
      <Rows {...props} />
    </Root>
  );
}
