export * from './LanguagePanel/LanguagePanel';
export * from './PasswordPanel/PasswordPanel';
export * from './PersonalDetailsPanel/PersonalDetailsPanel';
export * from './ProfileLayout/ProfileLayout';
export * from './SessionsPanel/SessionsPanel';
export * from './TwoFactorPanel/TwoFactorPanel';
