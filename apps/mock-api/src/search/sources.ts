import type { Database } from '../database/tables';
import { actorDocuments } from '../modules/actors/documents';
import { cveDocuments } from '../modules/cves/documents';
import { readAndAssessCves } from '../modules/exposure/assessCves';
import { reportDocuments } from '../modules/reports/documents';
import { sightingDocuments } from '../modules/sightings/documents';
import type { Collection, SearchDocument } from './engine';

interface Source {
  readonly table: 'dossiers' | 'reports' | 'sightings' | 'cves';
  readonly batchSize: number;
  readonly documents: (
    db: Database,
    ids: readonly number[],
    now: Date,
  ) => Promise<SearchDocument[]>;
}

/** Where each collection's documents come from. */
export const SOURCES: Record<Collection, Source> = {
  actors: { table: 'dossiers', batchSize: 500, documents: actorDocuments },
  reports: { table: 'reports', batchSize: 100, documents: reportDocuments },
  sightings: { table: 'sightings', batchSize: 5000, documents: sightingDocuments },
  cves: {
    table: 'cves',
    batchSize: 1000,
    documents: async (db, ids, now) => cveDocuments(await readAndAssessCves(db, ids, now)),
  },
};
