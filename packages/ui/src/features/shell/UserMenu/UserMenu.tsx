import { paths, type Role, type ThemeChoice } from '@farwatch/domain';
import { CircleUserRound, Compass, Keyboard, LogOut, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shellStrings, useStrings } from '../../../i18n';
import { Button, Menu, MenuItem, MenuSeparator, Text } from '../../../primitives';
import { ellipsis, narrow } from '../../../theme';
import { AREA_ICONS } from '../areaIcons';

export interface UserMenuProps {
  /** 'Welcome' is shown for null. */
  displayName: string | null;
  organisationName?: string;
  role: Role;
  canViewProfile: boolean;
  /** The theme on screen now. The menu offers the other. */
  theme: ThemeChoice;
  onThemeChange: (theme: ThemeChoice) => void;
  onStartTour: () => void;
  onShowShortcuts: () => void;
}

const Trigger = styled(Button)`
  padding-inline: var(--fw-space-8);

  svg {
    inline-size: 20px;
    block-size: 20px;
    color: var(--fw-text-muted);
  }

  span {
    ${ellipsis}
    max-inline-size: 180px;

    @media ${narrow} {
      display: none;
    }
  }
`;

// The button has no room for the name there.
const NameWhenNarrow = styled.p`
  ${ellipsis}
  display: none;
  max-inline-size: 240px;
  margin: 0;
  font-weight: 600;

  @media ${narrow} {
    display: block;
  }
`;

export function UserMenu(props: UserMenuProps): ReactElement {
  const t = useStrings(shellStrings);
  const name = props.displayName ?? t('user.welcome');
  const isDark = props.theme === 'dark';
  const trigger = (
    <Trigger variant="quiet" data-tour="userMenu" aria-label={t('user.menu', { name })}>
      <span>{name}</span>
      <CircleUserRound />
    </Trigger>
  );
  const header = (
    <>
      {props.displayName && <NameWhenNarrow>{props.displayName}</NameWhenNarrow>}
      <Text as="p" size="table">
        {props.organisationName}
      </Text>
      <Text as="p" size="meta" tone="muted">
        {t(`role.${props.role}`)}
      </Text>
    </>
  );
  return (
    <Menu trigger={trigger} header={header}>
      {props.canViewProfile && (
        <MenuItem href={paths.profile}>
          <UserRound />
          {t('area.profile')}
        </MenuItem>
      )}
      <MenuItem onAction={() => props.onThemeChange(isDark ? 'light' : 'dark')}>
        {isDark ? <Sun /> : <Moon />}
        {t(isDark ? 'user.lightMode' : 'user.darkMode')}
      </MenuItem>
      <MenuItem href={paths.help}>
        {AREA_ICONS.help}
        {t('area.help')}
      </MenuItem>
      <MenuItem onAction={props.onStartTour}>
        <Compass />
        {t('area.tour')}
      </MenuItem>
      <MenuItem onAction={props.onShowShortcuts}>
        <Keyboard />
        {t('shortcuts.title')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem href={paths.logout}>
        <LogOut />
        {t('user.logout')}
      </MenuItem>
    </Menu>
  );
}
