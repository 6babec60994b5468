import { ROLES, type Role, type Switches } from '@farwatch/domain';

// Who may call what, written apart from the policies so that each checks the other.

export const NOBODY = 'nobody';
const COLLECTION = '/taxii2/intel/collections/7f3b2a64-9c1e-4d58-b0a7-6e5d4c3f2a19';
const READERS = ['GLBADM', 'ORGADM', 'CNTRBR', 'CNTNT'] as const;

export interface Right {
  readonly needs: string;
  readonly who: readonly (Role | typeof NOBODY)[];
  /** The parts of the subscription that must be on. */
  readonly parts?: readonly (keyof Switches)[];
  /** Operations and routes, between commas. */
  readonly calls: string;
}

export const RIGHTS: readonly Right[] = [
  {
    needs: 'nothing, or a secret in a link',
    who: [...ROLES, NOBODY],
    calls: `
      POST /api/alerts/unsubscribe/:token, GET /api/alerts/unsubscribe/:token,
      GET /api/health, GET /api/config, POST /api/auth/login, POST /api/auth/sample,
      POST /api/auth/totp, GET /api/auth/step, POST /api/auth/logout,
      POST /api/user/reset/password, POST /api/user/reset/password/check,
      PUT /api/user/reset/password, POST /api/user/registration/check,
      POST /api/user/registration, POST /api/setup/check, POST /api/setup,
      GET /api/health/live, GET /api/openapi.json, GET /api/maintenance`,
  },
  {
    needs: 'profile, and answers that hold only what the role may see',
    who: ROLES,
    calls: `
      isDossierAccessable, isDossierAccessableById, isMyReportAccessable,
      isSightingAccessable, federatedSearch, suggestValues, inbox, alertSettings,
      markAlertRead, updateAlertSettings, serviceInformation, maintenance, settings, help,
      createUserSettings, updateUserSettings, updateNavBarSettings,
      PUT /api/saved-searches/notification, DELETE /api/saved-searches, GET /api/tokens,
      POST /api/tokens, DELETE /api/tokens/:id, GET /api/user/permission,
      GET /api/user/detail, PUT /api/user/profile, PUT /api/user/password,
      GET /api/user/sessions, DELETE /api/user/sessions, DELETE /api/user/sessions/:id,
      GET /api/authorization/device, POST /api/user/registration/totp,
      PUT /api/user/registration/totp, POST /api/authorization/device/recovery_codes,
      DELETE /api/authorization/device`,
  },
  {
    needs: 'IOC search, and the view log',
    who: ROLES,
    calls: `
      lookUpIocs, POST /api/ioc/event/view, POST /api/ioc/look-up, POST /api/ioc/download,
      GET /api/ioc/watched, POST /api/ioc/watched, PUT /api/ioc/watched/:id,
      DELETE /api/ioc/watched`,
  },
  {
    needs: 'view report',
    who: READERS,
    calls: `
      reports, organisationReports, reportDetail, organisationReportDetail, reportIocs,
      relatedReports, referencedReport, favouriteReportIds, updateUserFavoriteReport,
      reportSubscriptions, reportTableSavedSearch, reportSavedSearch,
      customerSpecificReportSavedSearch, POST /api/aisearch/search,
      PUT /api/aisearch/consent, GET /api/aisearch/recommended-search,
      POST /api/aisearch/feedback, GET /api/export/reports.csv,
      GET /api/export/myReports.csv, GET /api/ioc/download, GET /api/reports/:id/file,
      POST /api/report_rating, POST /api/report_rating/feedback,
      GET /api/saved-searches/reports, POST /api/saved-searches/reports,
      POST /api/saved-searches/reports/batch-count, GET /api/saved-searches/myReports,
      POST /api/saved-searches/myReports, POST /api/saved-searches/myReports/batch-count`,
  },
  {
    needs: 'add, change and delete report',
    who: ['GLBADM', 'CNTRBR'],
    calls: `
      deleteReportDocument, deleteCustomerSpecificReportDocument, GET /api/threat_category,
      GET /api/sector, GET /api/region, GET /api/tlp, GET /api/mitre_attack,
      GET /api/threat_actor, GET /api/subscription/report_scope, POST /api/ingestion/file,
      POST /api/ingestion/cautions, POST /api/ingestion/reach, GET /api/ingestion,
      POST /api/ingestion, GET /api/ingestion/:id, PUT /api/ingestion/:id,
      POST /api/ingestion/:id/withdraw, POST /api/ingestion/:id/notify,
      DELETE /api/ingestion/:id`,
  },
  {
    needs: 'view dossier',
    who: READERS,
    parts: ['dossiers'],
    calls: `
      dossiers, baseDossier, baseDossierCount, dossierDetail, userDossier, dossierActivity,
      dossierTtps, dossierIocs, dossierOfTheMonth, POST /api/widget/actor,
      POST /api/widget/actor-of-the-month, POST /api/widget/actor-event, savedSearchDossier,
      addSavedSearchDossier, deleteSavedSearchDossier, GET /api/images/actors/:tag,
      GET /api/export/actors/:id/iocs.csv, GET /api/export/actors/:id/layer.json,
      GET /api/export/actors.csv, GET /api/saved-searches/actors,
      POST /api/saved-searches/actors, POST /api/saved-searches/actors/batch-count`,
  },
  {
    needs: 'view dossier and cve',
    who: READERS,
    parts: ['dossiers', 'cves'],
    calls: `
      dossierCves`,
  },
  {
    needs: 'view sighting',
    who: READERS,
    parts: ['sightings'],
    calls: `
      sightings, baseSighting, sightingsCountries, sightingsSectors, savedSearchSighting,
      addSavedSearchSighting, deleteSavedSearchSighting, updateSightingNotifyOnIngest,
      GET /api/export/sightings.csv, GET /api/saved-searches/sightings,
      POST /api/saved-searches/sightings, POST /api/saved-searches/sightings/batch-count`,
  },
  {
    needs: 'view cve',
    who: READERS,
    parts: ['cves'],
    calls: `
      cves, cve, checkExposure, cveVerdicts, knownProducts, ownedProducts, exposureQueue,
      addOwnedProduct, pasteOwnedProducts, uploadOwnedProducts, editOwnedProduct,
      removeOwnedProducts, triageExposure, recordExposureVisit, POST /api/widget/exposure,
      POST /api/cve/widget/chart, POST /api/cve/widget/stat, POST /api/cve/widget/cve-list,
      GET /api/cve/widget/stat-config, GET /api/cve/categories, GET /api/export/cves.csv,
      GET /api/cve/is-exceed,
      GET /api/export/exposure.csv, POST /api/cve/saved-search, POST /api/cve/saved-search/add,
      POST /api/cve/saved-search/email-notification, POST /api/cve/saved-search/delete,
      POST /api/cve/batch-count, GET /api/saved-searches/cves,
      POST /api/saved-searches/cves, POST /api/saved-searches/cves/batch-count`,
  },
  {
    needs: 'view misp',
    who: READERS,
    parts: ['feed'],
    calls: `
      mispReportDetail, GET /api/feeds/misp/manifest.json, GET /api/feeds/misp/hashes.csv,
      GET /api/feeds/misp/:file, GET /api/feeds/lists/:file, GET /taxii2, GET /taxii2/intel,
      GET /taxii2/intel/collections, GET ${COLLECTION}, GET ${COLLECTION}/objects,
      GET ${COLLECTION}/objects/:id, GET ${COLLECTION}/objects/:id/versions,
      GET ${COLLECTION}/manifest, GET /taxii2/*, POST /taxii2/*, PUT /taxii2/*,
      PATCH /taxii2/*, DELETE /taxii2/*`,
  },
  {
    needs: 'dashboard',
    who: READERS,
    calls: `
      dashboard, createDashboard, updateDashboard, recordDashboardVisit, metrics,
      reportWidgets, POST /api/widget/changes, POST /api/widget/chart,
      POST /api/widget/stat, POST /api/widget/tags, POST /api/widget/service-information,
      POST /api/widget/report-carousel, POST /api/widget/indicator-event,
      POST /api/widget/report-event, POST /api/widget/batch`,
  },
  {
    needs: 'view and add servicerequest',
    who: READERS,
    calls: `
      serviceRequests, serviceRequest, serviceDesk, reportReference, tiServiceRequest,
      irServiceRequest, stServiceRequest, generalServiceRequest, replyToServiceRequest,
      POST /api/aisearch/service-request, POST /api/service_request/attachment,
      DELETE /api/service_request/attachment/:id, GET /api/service_request/attachment/:id`,
  },
  {
    needs: 'administration, and view or change organisation',
    who: ['GLBADM', 'ORGADM', 'GLBACCTMNGMT', 'ORGACCTMNGMT'],
    calls: `
      organisationListingAll, organisationSearchingAll, organisationBasic, userListingAll,
      userSearchingAll, userBasicAll, auditLog, POST /api/organisation/update,
      POST /api/user/invitation, POST /api/user/invitation/resend,
      POST /api/user/invitation/revoke, POST /api/user/update, POST /api/user/activate,
      POST /api/user/remove, POST /api/user/reset/totp`,
  },
  {
    needs: 'all of organisation',
    who: ['GLBADM', 'GLBACCTMNGMT'],
    calls: `
      POST /api/organisation/create, POST /api/organisation/update/state,
      GET /api/organisation/check_duplicate, GET /api/subscription, POST /api/subscription,
      PUT /api/subscription/:id, DELETE /api/subscription/:id`,
  },
  {
    needs: 'change dossier and cve, answer servicerequest, run the service',
    who: ['GLBADM'],
    calls: `
      dossierEditing, updateDossier, updateCveNicknames, serviceRequestQueue,
      answerServiceRequest, outbox, retryMail, updateServiceInformation, maintenanceWindows,
      saveMaintenanceWindow, removeMaintenanceWindow, GET /api/aisearch/feedback,
      POST /api/ingestion/preview, GET /api/sources, POST /api/sources,
      PUT /api/sources/:id, DELETE /api/sources/:id, POST /api/sources/:id/run,
      POST /api/sources/:id/upload`,
  },
];
