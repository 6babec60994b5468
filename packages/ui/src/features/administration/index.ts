export * from './AdministrationLayout/AdministrationLayout';
