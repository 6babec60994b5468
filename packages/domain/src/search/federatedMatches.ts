import type { Ability, Resource } from '../access';
import type { ActorSummary } from '../actors/actorSummary';
import type { CveSummary } from '../cves/cveSummary';
import type { IocRow } from '../iocs/iocRow';
import { SEARCH_SECTIONS, type SearchSection } from '../query';
import type { ReportSummary } from '../reports/reportSummary';
import type { Sighting } from '../sightings/sighting';
import type { Highlight, Matches } from './results';

export interface FederatedMatches {
  readonly reports: Matches<ReportSummary>;
  readonly myReports: Matches<ReportSummary>;
  readonly actors: Matches<ActorSummary>;
  readonly sightings: Matches<Sighting>;
  readonly iocs: Matches<IocRow>;
  readonly cves: Matches<CveSummary>;
}

const RESOURCE_OF: Record<SearchSection, Resource | null> = {
  reports: 'report',
  myReports: 'report',
  actors: 'dossier',
  sightings: 'sighting',
  iocs: null,
  cves: 'cve',
};

export function permittedSections(ability: Ability): SearchSection[] {
  return SEARCH_SECTIONS.filter((section) => {
    const resource = RESOURCE_OF[section];
    return resource === null || ability.can('view', resource);
  });
}

function isWholeMatch({ text, ranges: [range] }: Highlight): boolean {
  return range?.start === 0 && range.end === text.length;
}

/**
 * The sections that have results. One that holds the very thing asked for (an indicator, an
 * actor's name, a CVE's id) comes before those that only mention it.
 */
export function sectionsFound(
  matches: FederatedMatches,
  sections: readonly SearchSection[],
): SearchSection[] {
  const isExact: Partial<Record<SearchSection, boolean>> = {
    iocs: matches.iocs.rows.some(({ reason }) => reason !== 'WILDCARD'),
    actors: matches.actors.rows[0]?.highlights.some(isWholeMatch),
    cves: matches.cves.rows[0]?.highlights.some(isWholeMatch),
  };
  const found = sections.filter((section) => matches[section].totalCount > 0);
  return [...new Set([...found.filter((section) => isExact[section]), ...found])];
}
