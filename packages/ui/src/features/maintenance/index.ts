export * from './MaintenanceBanner/MaintenanceBanner';
export * from './MaintenancePage/MaintenancePage';
export * from './ServicePage/ServicePage';
