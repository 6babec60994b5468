export * from './AlertBell/AlertBell';
export * from './AlertList/AlertList';
export * from './AlertSettingsForm/AlertSettingsForm';
export * from './UnsubscribePage/UnsubscribePage';
