export * from './savedTabs';
export {
  ROOMY_TAB_COUNT,
  detailTabAt,
  innerPageAt,
  listTabsFor,
  shortTabTitle,
  tabIdAt,
  tabSetAt,
  type DetailTab,
  type DetailTabType,
  type ListTab,
  type ListTabType,
  type TabSet,
  type TabStatus,
} from './tab';
export * from './tabsMachine';
