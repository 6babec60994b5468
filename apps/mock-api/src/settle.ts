import type { Installation } from './installation';
import { rebuildDossiers } from './modules/actors/rebuildDossiers';
import { settleExposures } from './modules/exposure/refreshExposures';
import { linkReports } from './modules/reports/linkReports';
import { linkSightings } from './modules/sightings/linkSightings';
import { catchUpIndex } from './search/catchUpIndex';

/**
 * Brings all that is derived up to date with the records: dossiers, links to actors, the search
 * index, exposures. Each step finds its own work in the database, so this also finishes what a crash
 * cut short.
 */
export async function settle(
  installation: Installation,
  onProgress?: (recordsLeft: number) => void,
): Promise<void> {
  await rebuildDossiers(installation.db);
  await linkReports(installation.db);
  await linkSightings(installation.db);
  await catchUpIndex(installation, onProgress);
  await settleExposures(installation);
}
