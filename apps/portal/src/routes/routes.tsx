import {
  AREA_ROUTES,
  MY_REQUESTS_PATH,
  REQUEST_FORM_ROUTES,
  REQUEST_QUEUE_PATH,
  paths,
} from '@farwatch/domain';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { SignedIn } from '../session/SignedIn';
import { ContentRoute } from '../shell/ContentRoute';
import { PageCrash, PortalCrash } from '../shell/crashes';
import { PortalFallback, PortalRoot } from '../shell/PortalRoot';
import { TabbedRoute } from '../tabs/TabbedRoute';
import { SearchRoute } from './search/SearchRoute';

/** Routes whose code is fetched when one of them is first visited. */
function page<Name extends string>(
  at: string | readonly string[],
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject[] {
  const lazy = async (): Promise<{ Component: ComponentType }> => ({
    Component: (await load())[name],
  });
  return [at].flat().map((path) => ({ path, lazy }));
}

const messages = () => import('./messagePages/messageRoutes');
const requestLists = () => import('./serviceRequests/RequestListRoutes');
const requests = () => import('./serviceRequests/RequestRoutes');
const links = () => import('./signIn/linkRoutes');
const organisationForms = () => import('./administration/OrganisationFormRoutes');
const adminSections = () => import('./administration/sectionRoutes');

/** Under the tab bar. */
const researchPages = [
  // The search bar leads here from every page, so its code comes with the shell.
  [{ path: paths.search, Component: SearchRoute }],
  page(paths.reports, () => import('./reports/ReportListRoutes'), 'ReportListRoute'),
  page(paths.myReports, () => import('./reports/ReportListRoutes'), 'MyReportListRoute'),
  page(
    ['/document/:document_id', '/my-reports/document/:document_id'],
    () => import('./reports/ReportRoute'),
    'ReportRoute',
  ),
  page(paths.actors, () => import('./actors/ActorListRoute'), 'ActorListRoute'),
  page(
    ['/actor/:actor_id', '/my-reports/actor/:actor_id'],
    () => import('./actors/ActorRoute'),
    'ActorRoute',
  ),
  page(paths.sightings, () => import('./sightings/SightingListRoute'), 'SightingListRoute'),
  page(paths.cves, () => import('./cves/CveListRoute'), 'CveListRoute'),
  page(paths.exposure, () => import('./exposure/ExposureRoute'), 'ExposureRoute'),
  page(paths.products, () => import('./exposure/ProductsRoute'), 'ProductsRoute'),
  page('/cve/:cve_id', () => import('./cves/CveDetailRoute'), 'CveDetailRoute'),
  page(paths.iocs, () => import('./iocs/IocSearchRoute'), 'IocSearchRoute'),
  page(paths.watchedIocs, () => import('./iocs/WatchListRoute'), 'WatchListRoute'),
  page(paths.aiSearch, () => import('./aiSearch/AiSearchRoute'), 'AiSearchRoute'),
];

const plainPages = [
  page(paths.publishing, () => import('./publishing/PublishingRoute'), 'PublishingRoute'),
  page(
    [paths.newReport, '/publishing/:report_id'],
    () => import('./publishing/ReportEditorRoute'),
    'ReportEditorRoute',
  ),
  page(AREA_ROUTES.dashboard, () => import('./dashboard/DashboardRoute'), 'DashboardRoute'),
  page(paths.serviceRequest, requestLists, 'RequestLandingRoute'),
  page(MY_REQUESTS_PATH, requestLists, 'MyRequestsRoute'),
  page(REQUEST_QUEUE_PATH, requestLists, 'RequestQueueRoute'),
  page(`${MY_REQUESTS_PATH}/:id`, requests, 'RequestRoute'),
  page(`${REQUEST_QUEUE_PATH}/:id`, requests, 'DeskRequestRoute'),
  page(REQUEST_FORM_ROUTES, () => import('./serviceRequests/RequestFormRoute'), 'RequestFormRoute'),
  page(AREA_ROUTES.signatures, () => import('./feeds/FeedsRoute'), 'FeedsRoute'),
  page(paths.aiFeedback, () => import('./aiSearch/AiFeedbackRoute'), 'AiFeedbackRoute'),
  page(paths.sources, () => import('./sources/SourcesRoute'), 'SourcesRoute'),
  page(paths.administration, () => import('./administration/DirectoryRoute'), 'DirectoryRoute'),
  page(paths.newOrganisation, organisationForms, 'NewOrganisationRoute'),
  page(
    '/administration/:org_id',
    () => import('./administration/OrganisationRoute'),
    'OrganisationRoute',
  ),
  page('/administration/:org_id/edit', organisationForms, 'EditOrganisationRoute'),
  page(paths.subscriptions, adminSections, 'SubscriptionsRoute'),
  page(paths.auditLog, adminSections, 'AuditLogRoute'),
  page(paths.outbox, adminSections, 'OutboxRoute'),
  page(paths.service, () => import('./maintenance/ServiceRoute'), 'ServiceRoute'),
  page(AREA_ROUTES.profile, () => import('./profile/ProfileRoute'), 'ProfileRoute'),
  page(AREA_ROUTES.help, () => import('./help/HelpRoute'), 'HelpRoute'),
  page('*', messages, 'NotFoundRoute'),
];

/** Need no session, and have no header or menu. */
const publicPages = [
  page(
    `${paths.unsubscribe}/:token`,
    () => import('./alerts/UnsubscribeRoute'),
    'UnsubscribeRoute',
  ),
  page([paths.login, paths.totp], () => import('./signIn/SignInRoute'), 'SignInRoute'),
  page(paths.logout, () => import('./signIn/LogoutRoute'), 'LogoutRoute'),
  page(paths.maintenance, () => import('./maintenance/MaintenanceRoute'), 'MaintenanceRoute'),
  page('/reset/password/:uid?/:token?', links, 'ResetPasswordRoute'),
  page('/registration/:uidb64/:token', links, 'RegistrationRoute'),
  page('/setup/:token', links, 'SetupRoute'),
];

/** A page that crashes leaves the shell around it standing. */
function contained(pages: RouteObject[][]): RouteObject[] {
  return [{ ErrorBoundary: PageCrash, children: pages.flat() }];
}

export const routes: RouteObject[] = [
  {
    Component: PortalRoot,
    ErrorBoundary: PortalCrash,
    HydrateFallback: PortalFallback,
    children: [
      ...publicPages.flat(),
      {
        Component: SignedIn,
        children: [
          { Component: TabbedRoute, children: contained(researchPages) },
          { Component: ContentRoute, children: contained(plainPages) },
        ],
      },
    ],
  },
];
