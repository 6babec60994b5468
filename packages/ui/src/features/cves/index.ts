export * from './CveResults/CveResults';
export { CveRow, type CveRowProps } from './CveRow/CveRow';
