export * from './dashboard';
export * from './widgetData';
