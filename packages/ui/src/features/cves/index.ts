export * from './CveResults/CveResults';
export { CveRow, type CveRowProps } from './CveRow/CveRow';
export * from './CvePage/CvePage';
export * from './AffectedConfigurations/AffectedConfigurations';
export * from './CveFilters/CveFilters';
export * from './CveFinder/CveFinder';
