export * from './PublicationMenu/PublicationMenu';
export * from './PublishingLink/PublishingLink';
export * from './PublishingPage/PublishingPage';
export * from './ReportEditor/EditorPlaceholder';
export * from './ReportEditor/ReportEditor';
export * from './ReportPreview/ReportPreview';
