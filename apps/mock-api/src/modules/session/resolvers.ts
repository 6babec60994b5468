import type { UserSettings } from '@farwatch/api-client/contract';
import { flag } from '../../database/tables';
import type { Context } from '../../http/context';
import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';

async function settingsOf({ db, viewer }: Context): Promise<UserSettings> {
  const row = await db
    .selectFrom('users')
    .select(['theme', 'is_nav_bar_expanded'])
    .where('id', '=', viewer.userId)
    .executeTakeFirstOrThrow();
  return { name: 'theme', value: row.theme, navBarExpanded: row.is_nav_bar_expanded === 1 };
}

async function save(
  context: Context,
  change: { theme: 'light' | 'dark' } | { is_nav_bar_expanded: 0 | 1 },
): Promise<UserSettings> {
  await context.db
    .updateTable('users')
    .set(change)
    .where('id', '=', context.viewer.userId)
    .execute();
  return settingsOf(context);
}

function saveTheme(
  { name, value }: { name: string; value: string },
  context: Context,
): Promise<UserSettings> {
  if (name === 'theme' && (value === 'light' || value === 'dark'))
    return save(context, { theme: value });
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated('The only setting is "theme", and it is "light" or "dark".'),
  );
}

export const sessionOperations: Operations = {
  settings: [signedIn, (_, context) => settingsOf(context)],
  createUserSettings: [signedIn, saveTheme],
  updateUserSettings: [signedIn, saveTheme],
  updateNavBarSettings: [
    signedIn,
    ({ navBarExpanded }, context) => save(context, { is_nav_bar_expanded: flag(navBarExpanded) }),
  ],
};
