import type { Operations } from '../http/operations';
import type { Route } from '../http/route';
import { actorOperations } from './actors/resolvers';
import { actorRoutes } from './actors/routes';
import { cveOperations } from './cves/resolvers';
import { exportRoutes } from './exports/routes';
import { exposureOperations } from './exposure/resolvers';
import { exposureRoutes } from './exposure/routes';
import { iocOperations } from './iocs/resolvers';
import { maintenanceOperations } from './maintenance/resolvers';
import { reportOperations } from './reports/resolvers';
import { reportRoutes } from './reports/routes';
import { savedSearchOperations } from './savedSearches/resolvers';
import { savedSearchRoutes } from './savedSearches/routes';
import { searchOperations } from './search/resolvers';
import { sessionOperations } from './session/resolvers';
import { sessionRoutes } from './session/routes';
import { sightingOperations } from './sightings/resolvers';

export const operations: Operations = {
  ...actorOperations,
  ...cveOperations,
  ...exposureOperations,
  ...iocOperations,
  ...maintenanceOperations,
  ...reportOperations,
  ...savedSearchOperations,
  ...searchOperations,
  ...sessionOperations,
  ...sightingOperations,
};

export const routes: readonly Route[] = [
  ...actorRoutes,
  ...exportRoutes,
  ...exposureRoutes,
  ...reportRoutes,
  ...savedSearchRoutes,
  ...sessionRoutes,
];
