import type { Generated, Kysely } from 'kysely';
import type { Collection } from '../../search/engine';
import type { AccountTables } from './accounts';
import type { ActorTables } from './actors';
import type { AdministrationTables } from './administration';
import type { AiSearchTables } from './aiSearch';
import type { AlertTables } from './alerts';
import type { CveTables } from './cves';
import type { DashboardTables } from './dashboard';
import type { ExposureTables } from './exposure';
import type { FeedTables } from './feeds';
import type { IocTables } from './iocs';
import type { OperatingTables } from './operating';
import type { PublishingTables } from './publishing';
import type { ReportTables } from './reports';
import type { SavedSearchTables } from './savedSearches';
import type { ServiceRequestTables } from './serviceRequests';
import type { SightingTables } from './sightings';
import type { SignInTables } from './signIn';
import type { SourceTables } from './sources';

export { flag, type Flag } from './columns';
export type { SourceKind } from './sources';

export interface Tables
  extends
    AccountTables,
    ActorTables,
    AdministrationTables,
    AiSearchTables,
    AlertTables,
    CveTables,
    DashboardTables,
    ExposureTables,
    FeedTables,
    IocTables,
    OperatingTables,
    PublishingTables,
    ReportTables,
    SavedSearchTables,
    ServiceRequestTables,
    SightingTables,
    SignInTables,
    SourceTables {
  settings: { name: string; value: string };
  /** Raised with each change of what it names, so that every process knows when to reload. */
  counters: { name: string; value: number };
  index_queue: { sequence: Generated<number>; collection: Collection; record_id: number };
}

export type Database = Kysely<Tables>;
