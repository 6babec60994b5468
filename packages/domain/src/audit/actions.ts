/** What the audit log records, by kind. */
export const AUDIT_ACTIONS = {
  signIn: ['signedIn', 'signInFailed', 'signedOut', 'sessionEnded'],
  credentials: [
    'registered',
    'passwordChanged',
    'passwordReset',
    'twoFactorEnabled',
    'twoFactorDisabled',
    'twoFactorReset',
    'recoveryCodeUsed',
    'recoveryCodesRenewed',
    'tokenCreated',
    'tokenRevoked',
  ],
  rights: [
    'userAdded',
    'userInvited',
    'invitationRevoked',
    'userChanged',
    'userDisabled',
    'userEnabled',
    'userRemoved',
    'organisationAdded',
    'organisationChanged',
    'subscriptionChanged',
  ],
  publishing: [
    'reportPublished',
    'reportEdited',
    'reportWithdrawn',
    'reportDeleted',
    'notificationsResent',
    'dossierEdited',
    'cveEdited',
  ],
  downloads: ['fileDownloaded', 'listExported', 'indicatorsDownloaded', 'feedRead'],
  settings: [
    'sourceChanged',
    'maintenanceChanged',
    'serviceInformationChanged',
    'backupMade',
    'backupRestored',
  ],
} as const;

export type AuditKind = keyof typeof AUDIT_ACTIONS;
export type AuditAction = (typeof AUDIT_ACTIONS)[AuditKind][number];
