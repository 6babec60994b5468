export * from './DashboardPage/DashboardPage';
export type { WidgetLoaderProps } from './DashboardPage/WidgetGrid';
export * from './WidgetCard/WidgetCard';
