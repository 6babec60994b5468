export * from './defaultLayout';
export * from './layout';
export * from './timeBuckets';
export * from './widgetData';
export * from './widgetSettings';
