export * from './ResearchTabBar/ResearchTabBar';
