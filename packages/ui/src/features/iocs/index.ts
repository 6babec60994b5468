export * from './IocResults/IocResults';
export * from './IocTable/IocTable';
export * from './IocSearchPage/IocSearchPage';
export * from './LookUpResults/LookUpResults';
export * from './WatchListPage/WatchListPage';
