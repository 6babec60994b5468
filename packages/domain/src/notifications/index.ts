export * from './failureKind';
export * from './notificationsMachine';
