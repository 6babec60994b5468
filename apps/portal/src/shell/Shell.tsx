import { activeMenuItem, displayNameOf, isAccountManagement, menuFor } from '@farwatch/domain';
import {
  AppShell,
  Header,
  MainNavigation,
  SampleBanner,
  ShortcutsDialog,
  StartUpScreen,
  UserMenu,
} from '@farwatch/ui';
import { lazy, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { LazyPart } from '../failures/LazyPart';
import { NotificationsAt } from '../notifications/NotificationsProvider';
import { HeaderInbox } from '../routes/alerts/HeaderInbox';
import { MaintenanceNotice } from '../routes/maintenance/MaintenanceNotice';
import { SearchBar } from '../search/SearchBar';
import { useSession } from '../session/useSession';
import { useTabsActor } from '../tabs/TabsProvider';
import { useTour } from '../tour/useTour';
import { GuardedOutlet } from './GuardedOutlet';
import { usePreferences } from './usePreferences';

const OpenTour = lazy(async () => ({ default: (await import('../tour/OpenTour')).OpenTour }));

export function Shell(): ReactElement {
  const { config, user, role, ability, isPermissionsLoading } = useSession();
  const { pathname } = useLocation();
  const preferences = usePreferences();
  const tabs = useTabsActor();
  const tour = useTour();
  const [areShortcutsShown, setShortcutsShown] = useState(false);
  if (preferences.isLoading) return <StartUpScreen />;

  const header = (
    <Header
      vendorName={config.vendorName}
      logoUrl={config.vendorLogoUrl}
      search={!isAccountManagement(role) && <SearchBar />}
      inbox={!isAccountManagement(role) && <HeaderInbox />}
      userMenu={
        <UserMenu
          displayName={displayNameOf(user)}
          organisationName={user?.organisationName}
          role={role}
          canViewProfile={ability.can('view', 'profile')}
          theme={preferences.theme}
          onThemeChange={preferences.changeTheme}
          onStartTour={tour.start}
          onShowShortcuts={() => setShortcutsShown(true)}
        />
      }
    />
  );
  const navigation = (
    <MainNavigation
      entries={menuFor(role, ability, config.mispUrl)}
      activeId={activeMenuItem(pathname, ability)}
      isBusy={isPermissionsLoading}
      isExpanded={preferences.isNavExpanded}
      onExpandedChange={preferences.changeNavExpanded}
      onNavigate={() => {
        tour.close();
        tabs.send({ type: 'reset' });
      }}
    />
  );
  return (
    <AppShell
      header={header}
      pageKey={pathname}
      navigation={navigation}
      banner={
        <>
          {config.hasSampleData && <SampleBanner />}
          <MaintenanceNotice />
        </>
      }
    >
      <NotificationsAt target="page" />
      <GuardedOutlet />
      <LazyPart>
        <ShortcutsDialog isOpen={areShortcutsShown} onOpenChange={setShortcutsShown} />
      </LazyPart>
      {tour.state.isTourStarted && (
        <LazyPart>
          <OpenTour tour={tour} />
        </LazyPart>
      )}
    </AppShell>
  );
}
