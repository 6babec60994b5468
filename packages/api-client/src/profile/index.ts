export * from './calls';
export { useAccountSecurity, useActiveSessions, useLinkHolder, useSetupLink } from './queries';
