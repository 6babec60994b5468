export * from './IocResults/IocResults';
export * from './IocTable/IocTable';
