import { paths, searchLocation } from '@farwatch/domain';
import type { Loadable, Matches, SearchSection } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Heading, Link, Panel, Skeleton, Text } from '../../../primitives';
import { AREA_ICONS } from '../../shell/areaIcons';
import { Columns, Examples, Page, Tile, Tiles } from './HomePage.styles';
import { LatestCves, LatestReports, type LatestCve, type LatestReport } from './LatestPanels';

export interface HomePageProps {
  organisationName?: string;
  /** The areas that the user may open. */
  sections: readonly SearchSection[];
  /** How much each area holds, and its newest rows. */
  overview: Loadable<
    Record<SearchSection, { readonly totalCount: number }> & {
      readonly reports: Matches<LatestReport>;
      readonly cves: Matches<LatestCve>;
    }
  >;
}

const EXAMPLES = [
  { id: 'keyword', scope: 'all', term: 'ransomware' },
  { id: 'boolean', scope: 'reports', term: '(phish* OR backdoor) AND NOT ransomware' },
  { id: 'priority', scope: 'actors', term: 'priority:High' },
  { id: 'exploited', scope: 'cves', term: 'severity:Critical AND kev:true' },
  { id: 'remote', scope: 'cves', term: 'attack_vector:NETWORK AND has_exploit:true' },
] as const;

/** Where an analyst lands: the research areas, what is new in them, and searches to learn from. */
export function HomePage({ organisationName, sections, overview }: HomePageProps): ReactElement {
  const t = useStrings('home');
  const shell = useStrings('shell');
  const examples = EXAMPLES.filter(({ scope }) => scope === 'all' || sections.includes(scope));
  return (
    <Page>
      <div>
        <Heading level={1}>{t('title')}</Heading>
        {organisationName && (
          <Text tone="muted">{t('lead', { organisation: organisationName })}</Text>
        )}
      </div>
      <Tiles aria-label={t('areas')}>
        {sections.map((section) => (
          <Tile key={section} href={paths[section]}>
            <div>
              {AREA_ICONS[section]}
              {shell(`area.${section}`)}
            </div>
            {/* Indicators are looked up, never listed, so they have no total. */}
            {section === 'iocs' ? (
              <Text>{t('lookUp')}</Text>
            ) : (
              <b>
                {overview.status === 'ready' &&
                  t('count', { count: overview.data[section].totalCount })}
              </b>
            )}
          </Tile>
        ))}
      </Tiles>
      <Loaded value={overview} skeleton={<Skeleton lines={1} height={296} />}>
        {({ reports, cves }) => (
          <Columns>
            <LatestReports reports={reports.rows} />
            {sections.includes('cves') && <LatestCves cves={cves.rows} />}
          </Columns>
        )}
      </Loaded>
      <Panel title={t('examples')} isFlush>
        <Examples>
          {examples.map((example) => (
            <li key={example.id}>
              <Link href={searchLocation(example).path} dir="ltr">
                {example.term}
              </Link>
              <Text size="table" tone="muted">
                {t(`example.${example.id}`)}
              </Text>
            </li>
          ))}
        </Examples>
      </Panel>
      <Text as="p" size="meta" tone="muted">
        {t('noDashboard')}
      </Text>
    </Page>
  );
}
