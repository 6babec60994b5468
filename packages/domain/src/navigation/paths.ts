/** The portal's fixed addresses. */
export const paths = {
  home: '/',
  dashboard: '/dashboard',
  search: '/search',
  reports: '/documents',
  myReports: '/my-reports/documents',
  publishing: '/publishing',
  newReport: '/publishing/new',
  actors: '/actors',
  sightings: '/sightings',
  iocs: '/sigs_checker',
  watchedIocs: '/sigs_checker/watched',
  aiSearch: '/ai_search',
  cves: '/cves',
  exposure: '/cves/exposure',
  products: '/cves/products',
  signatures: '/signature',
  serviceRequest: '/service-request',
  administration: '/administration',
  sources: '/administration/sources',
  subscriptions: '/administration/subscriptions',
  service: '/administration/service',
  outbox: '/administration/mail',
  aiFeedback: '/administration/ai-feedback',
  auditLog: '/administration/audit',
  newOrganisation: '/administration/new',
  profile: '/profile',
  personalDetails: '/profile/personal-detail',
  changePassword: '/profile/change-password',
  changeTwoFactor: '/profile/change-2fa',
  apiTokens: '/profile/api-tokens',
  activeSessions: '/profile/sessions',
  language: '/profile/language',
  alertSettings: '/profile/alerts',
  unsubscribe: '/unsubscribe',
  help: '/help',
  login: '/login',
  totp: '/totp',
  resetPassword: '/reset/password',
  logout: '/logout',
  maintenance: '/maintenance',
} as const;

export function reportPath(id: string, isOrganisationReport = false): string {
  return `${isOrganisationReport ? '/my-reports' : ''}/document/${encodeURIComponent(id)}`;
}

/** An actor opened from one of My Reports stays among that area's tabs. */
export function actorPath(tagOrId: string, isInMyReports = false): string {
  return `${isInMyReports ? '/my-reports' : ''}/actor/${encodeURIComponent(tagOrId)}`;
}

export function cvePath(id: string): string {
  return `/cve/${encodeURIComponent(id)}`;
}
