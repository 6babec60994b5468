import type { Ability, Resource } from '../access';
import type { ActorSummary } from '../actors/actorSummary';
import type { CveSummary } from '../cves/cveSummary';
import type { IocRow } from '../iocs/iocRow';
import { SEARCH_SECTIONS, type SearchSection } from '../query';
import type { ReportSummary } from '../reports/reportSummary';
import type { Sighting } from '../sightings/sighting';
import type { Matches } from './results';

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
