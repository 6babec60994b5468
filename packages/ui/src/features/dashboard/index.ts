export * from './DashboardPage/DashboardPage';
export * from './DashboardPage/DashboardPlaceholder';
export type { WidgetLoaderProps } from './DashboardPage/WidgetGrid';
export * from './WidgetCard/WidgetCard';
