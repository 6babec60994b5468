import {
  ROOMY_TAB_COUNT,
  shortTabTitle,
  type DetailTab,
  type ListTab,
  type TabSet,
} from '@farwatch/domain';
import { ChevronDown, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { tabsStrings, useStrings } from '../../../i18n';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../primitives';
import { AREA_ICONS } from '../../shell/areaIcons';
import { Bar, CloseIcon, List, Tab } from './ResearchTabBar.styles';
import { useTabKeys } from './useTabKeys';

export interface ResearchTabBarProps {
  /** Names the bar for screen readers. @default 'research' */
  set?: TabSet;
  /** They stand first, and cannot be closed. */
  listTabs?: readonly ListTab[];
  openedTabs?: readonly DetailTab[];
  /** No tab is selected when none has this id. */
  activeId: string | null;
  /** A tab's address, for opening it in another window. @default its id */
  hrefOf?: (id: string) => string;
  onSelect: (id: string) => void;
  onClose: (id: string) => void;
  /** By default, `onClose` is called for each opened tab. */
  onCloseAll?: () => void;
}

const ICONS = {
  ...AREA_ICONS,
  actor: AREA_ICONS.actors,
  document: AREA_ICONS.reports,
  cve: AREA_ICONS.cves,
};

/** Names a tab in full: by its record once that has loaded, else by its kind. */
export function useTabName(): (tab: ListTab | DetailTab) => string {
  const t = useStrings(tabsStrings);
  return (tab) => ('title' in tab && tab.title) || t(`type.${tab.type}`);
}

export function ResearchTabBar(props: ResearchTabBarProps): ReactElement {
  const { set = 'research', listTabs = [], openedTabs = [], activeId, hrefOf } = props;
  const {
    onSelect,
    onClose,
    onCloseAll = () => openedTabs.forEach(({ id }) => onClose(id)),
  } = props;
  const t = useStrings(tabsStrings);
  const nameOf = useTabName();
  const onKeyDown = useTabKeys();
  const selected = useRef<HTMLAnchorElement>(null);
  const tabs = [...listTabs, ...openedTabs];
  const active = tabs.find(({ id }) => id === activeId);
  const activeName = active && nameOf(active);

  useEffect(() => {
    const tab = selected.current;
    const list = tab?.parentElement;
    if (!tab || !list) return;
    // `scrollIntoView` would also move the point where the Tab key starts.
    const reveal = (): void => {
      const [inner, outer] = [tab.getBoundingClientRect(), list.getBoundingClientRect()];
      list.scrollLeft +=
        Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0);
    };
    reveal();
    window.addEventListener('resize', reveal);
    return () => window.removeEventListener('resize', reveal);
  }, [activeId, activeName]);

  const renderTab = (tab: ListTab | DetailTab): ReactElement => {
    const name = nameOf(tab);
    const status = 'status' in tab ? tab.status : undefined;
    const close = status && (() => onClose(tab.id));
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if ((event.target as Element).closest('[data-close]')) close?.();
      else if (tab !== active) onSelect(tab.id);
    };
    return (
      <Tab
        key={tab.id}
        ref={tab === active ? selected : undefined}
        role="tab"
        href={hrefOf?.(tab.id) ?? tab.id}
        title={status && name}
        aria-selected={tab === active}
        aria-keyshortcuts={close && 'Delete'}
        tabIndex={tab === (active ?? tabs[0]) ? 0 : -1}
        data-status={status}
        onClick={onClick}
        onKeyDown={(event) => onKeyDown(event, close)}
      >
        {status === 'error' ? <TriangleAlert /> : ICONS[tab.type]}
        <bdi>{shortTabTitle(name)}</bdi>
        {close && (
          <CloseIcon aria-hidden data-close title={t('close')}>
            <X />
          </CloseIcon>
        )}
      </Tab>
    );
  };

  const commands = (
    <IconButton label={t('commands')} size="small">
      <ChevronDown />
    </IconButton>
  );
  return (
    <Bar>
      <List role="tablist" aria-label={t(set)} data-compact={tabs.length > ROOMY_TAB_COUNT}>
        {tabs.map(renderTab)}
      </List>
      {openedTabs.length > 0 && (
        <Menu trigger={commands}>
          {active && 'status' in active && (
            <MenuItem onAction={() => onClose(active.id)}>{t('close')}</MenuItem>
          )}
          <MenuItem onAction={onCloseAll}>{t('closeAll')}</MenuItem>
          <MenuSeparator />
          {tabs.map((tab) => (
            <MenuItem key={tab.id} textValue={nameOf(tab)} onAction={() => onSelect(tab.id)}>
              {ICONS[tab.type]}
              {nameOf(tab)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </Bar>
  );
}
