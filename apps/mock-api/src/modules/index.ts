import type { Operations } from '../http/operations';
import type { Route } from '../http/route';
import { actorOperations } from './actors/resolvers';
import { actorRoutes } from './actors/routes';
import { administrationOperations } from './administration/resolvers';
import { administrationRoutes } from './administration/routes';
import { alertOperations } from './alerts/resolvers';
import { alertRoutes } from './alerts/routes';
import { aiSearchRoutes } from './aiSearch/routes';
import { cveOperations } from './cves/resolvers';
import { dashboardOperations } from './dashboard/resolvers';
import { dashboardRoutes } from './dashboard/routes';
import { exportRoutes } from './exports/routes';
import { exposureOperations } from './exposure/resolvers';
import { exposureRoutes } from './exposure/routes';
import { feedRoutes } from './feeds/routes';
import { healthRoutes } from './health/routes';
import { helpOperations } from './help/resolvers';
import { iocOperations } from './iocs/resolvers';
import { iocRoutes } from './iocs/routes';
import { maintenanceOperations } from './maintenance/resolvers';
import { maintenanceRoutes } from './maintenance/routes';
import { openApiRoutes } from './openApi/routes';
import { passwordResetRoutes } from './passwordReset/routes';
import { profileRoutes } from './profile/routes';
import { publishingRoutes } from './publishing/routes';
import { registrationRoutes } from './registration/routes';
import { reportOperations } from './reports/resolvers';
import { reportRoutes } from './reports/routes';
import { savedSearchOperations } from './savedSearches/resolvers';
import { savedSearchRoutes } from './savedSearches/routes';
import { searchOperations } from './search/resolvers';
import { serviceRequestOperations } from './serviceRequests/resolvers';
import { serviceRequestRoutes } from './serviceRequests/routes';
import { sessionOperations } from './session/resolvers';
import { sessionRoutes } from './session/routes';
import { tokenRoutes } from './tokens/routes';
import { sightingOperations } from './sightings/resolvers';
import { twoFactorRoutes } from './twoFactor/routes';

export const operations: Operations = {
  ...actorOperations,
  ...administrationOperations,
  ...alertOperations,
  ...cveOperations,
  ...dashboardOperations,
  ...exposureOperations,
  ...helpOperations,
  ...iocOperations,
  ...maintenanceOperations,
  ...reportOperations,
  ...savedSearchOperations,
  ...searchOperations,
  ...serviceRequestOperations,
  ...sessionOperations,
  ...sightingOperations,
};

export const routes: readonly Route[] = [
  ...actorRoutes,
  ...aiSearchRoutes,
  ...administrationRoutes,
  ...dashboardRoutes,
  ...alertRoutes,
  ...publishingRoutes,
  ...exportRoutes,
  ...exposureRoutes,
  ...feedRoutes,
  ...healthRoutes,
  ...iocRoutes,
  ...reportRoutes,
  ...savedSearchRoutes,
  ...tokenRoutes,
  ...serviceRequestRoutes,
  ...sessionRoutes,
  ...passwordResetRoutes,
  ...profileRoutes,
  ...registrationRoutes,
  ...twoFactorRoutes,
  ...maintenanceRoutes,
  ...openApiRoutes,
];
