import type { Permissions, PortalSettings, SignedInUser, ThemeChoice } from '@farwatch/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { graphql } from '../transport/graphql';
import { useApi, useApiQuery, userKey, type ApiQuery, type ApiQueryOptions } from '../transport';
import { fetchPermissions, fetchUser } from './calls';

const settingsQuery = graphql(`
  query Settings {
    settings {
      value
      navBarExpanded
    }
  }
`);

const createTheme = graphql(`
  mutation CreateTheme($value: String!) {
    createUserSettings(name: "theme", value: $value) {
      value
    }
  }
`);

const updateTheme = graphql(`
  mutation UpdateTheme($value: String!) {
    updateUserSettings(name: "theme", value: $value) {
      value
    }
  }
`);

const updateNavBar = graphql(`
  mutation UpdateNavBar($navBarExpanded: Boolean!) {
    updateNavBarSettings(navBarExpanded: $navBarExpanded) {
      navBarExpanded
    }
  }
`);

const ONCE_PER_SESSION = { staleTime: Infinity };
const SETTINGS_KEY = ['settings'];

export function usePermissions(options?: ApiQueryOptions): ApiQuery<Permissions> {
  return useApiQuery(['permissions'], fetchPermissions, { ...ONCE_PER_SESSION, ...options });
}

export function useSignedInUser(options?: ApiQueryOptions): ApiQuery<SignedInUser> {
  return useApiQuery(['user'], fetchUser, { ...ONCE_PER_SESSION, ...options });
}

export function useSettings(options?: ApiQueryOptions): ApiQuery<PortalSettings> {
  return useApiQuery<PortalSettings>(
    SETTINGS_KEY,
    async (transport) => {
      const { value, navBarExpanded } = (await transport.graphql(settingsQuery, {})).settings;
      const theme = value === 'light' || value === 'dark' ? value : null;
      return { theme, isNavExpanded: navBarExpanded };
    },
    { ...ONCE_PER_SESSION, ...options },
  );
}

export interface SettingsSaver {
  saveTheme(theme: ThemeChoice): Promise<void>;
  saveNavExpanded(isExpanded: boolean): Promise<void>;
}

/** A change shows in `useSettings` at once, and stays there even if saving it fails. */
export function useSettingsSaver(): SettingsSaver {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const key = userKey(userId, SETTINGS_KEY);
  // One scope runs saves in order, so that the last choice is the one kept.
  const { mutateAsync } = useMutation({
    scope: { id: 'farwatch-settings' },
    meta: { isHandled: true },
    mutationFn: (save: () => Promise<unknown>) => save(),
  });

  const apply = (change: Partial<PortalSettings>): PortalSettings => {
    const before = client.getQueryData<PortalSettings>(key) ?? { theme: null, isNavExpanded: true };
    client.setQueryData(key, { ...before, ...change });
    return before;
  };

  return {
    async saveTheme(value) {
      const isFirstChoice = apply({ theme: value }).theme === null;
      await mutateAsync(() =>
        isFirstChoice
          ? transport.graphql(createTheme, { value })
          : transport.graphql(updateTheme, { value }),
      );
    },
    async saveNavExpanded(navBarExpanded) {
      apply({ isNavExpanded: navBarExpanded });
      await mutateAsync(() => transport.graphql(updateNavBar, { navBarExpanded }));
    },
  };
}
