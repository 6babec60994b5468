import type { MenuEntry, MenuItemId } from '@farwatch/domain';
import { ExternalLink, PanelLeftClose, PanelLeftOpen, Star } from 'lucide-react';
import { useState, type PointerEvent, type ReactElement } from 'react';
import { useLocale } from 'react-aria-components';
import { shellStrings, useStrings } from '../../../i18n';
import { IconButton } from '../../../primitives';
import { narrow, useMediaQuery } from '../../../theme';
import { AREA_ICONS } from '../areaIcons';
import { CursorLabel, Icon, Item, Label, Nav } from './MainNavigation.styles';

export interface MainNavigationProps {
  entries: readonly MenuEntry[];
  activeId: MenuItemId | null;
  isExpanded: boolean;
  onExpandedChange: (isExpanded: boolean) => void;
  /** Called as an item's link is followed within the portal. */
  onNavigate?: (id: MenuItemId) => void;
  /** `bar` lies along the bottom and has no Help. @default 'bar' on a narrow screen, else 'side' */
  variant?: 'side' | 'bar';
  /** The permissions behind the entries have just changed. @default false */
  isBusy?: boolean;
}

interface Hover {
  readonly label: string;
  readonly insetInlineStart: number;
  readonly insetBlockStart: number;
}

const CURSOR_CLEARANCE = 14;

export function MainNavigation(props: MainNavigationProps): ReactElement {
  const { entries, activeId, isExpanded, onExpandedChange, onNavigate, isBusy } = props;
  const t = useStrings(shellStrings);
  const { direction } = useLocale();
  const isNarrow = useMediaQuery(narrow);
  const [hover, setHover] = useState<Hover | null>(null);
  const isBar = props.variant ? props.variant === 'bar' : isNarrow;
  const hasLabels = isExpanded && !isBar;

  const follow = (label: string, { clientX, clientY, pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse' || isBar) return;
    const fromStart =
      direction === 'rtl' ? document.documentElement.clientWidth - clientX : clientX;
    setHover({ label, insetInlineStart: fromStart + CURSOR_CLEARANCE, insetBlockStart: clientY });
  };

  const renderEntry = ({ id, href, isExternal }: MenuEntry): ReactElement => {
    const name = t(`area.${id}`);
    return (
      <li key={id} data-tour={id} onPointerMove={(event) => follow(name, event)}>
        <Item
          href={href}
          aria-label={isExternal ? t('navigation.external', { name }) : name}
          aria-current={id === activeId ? 'page' : undefined}
          {...(isExternal
            ? { target: '_blank', rel: 'noopener noreferrer' }
            : { onPress: () => onNavigate?.(id) })}
        >
          <Icon>
            {AREA_ICONS[id]}
            {id === 'myReports' && <Star />}
          </Icon>
          {hasLabels && <Label>{name}</Label>}
          {hasLabels && isExternal && <ExternalLink />}
        </Item>
      </li>
    );
  };

  const { label, ...position } = hover ?? {};
  return (
    <Nav
      aria-label={t('navigation.label')}
      aria-busy={isBusy}
      data-shape={isBar ? 'bar' : isExpanded ? 'expanded' : 'collapsed'}
    >
      <ul
        data-tour="menu"
        onPointerLeave={() => setHover(null)}
        onPointerDownCapture={() => setHover(null)}
      >
        {entries.filter(({ id }) => !isBar || id !== 'help').map(renderEntry)}
      </ul>
      {!isBar && (
        <IconButton
          label={t(isExpanded ? 'navigation.collapse' : 'navigation.expand')}
          onPress={() => onExpandedChange(!isExpanded)}
        >
          {isExpanded ? <PanelLeftClose /> : <PanelLeftOpen />}
        </IconButton>
      )}
      {label && (
        <CursorLabel role="tooltip" aria-hidden style={position}>
          {label}
        </CursorLabel>
      )}
    </Nav>
  );
}
