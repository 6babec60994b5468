import { ROLES, TOKEN_SCOPES, type Role } from '@farwatch/domain';
import { Option, type Command } from 'commander';
import { addOrganisation, organisationNamed } from '../modules/accounts/organisations';
import { hashNewPassword } from '../modules/accounts/passwords';
import { PUBLIC_SUBSCRIPTION } from '../modules/accounts/subscriptions';
import { addUser, emailKey } from '../modules/accounts/users';
import { audit } from '../modules/audit/record';
import { createTokenFor, type TokenOptions } from '../modules/tokens/createTokenFor';
import { withDataFolder } from './dataFolder';
import { readPassword } from './passwordInput';

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addAccountCommands(program: Command): void {
  program
    .command('org')
    .description('manage organisations')
    .command('add <name>')
    .description(
      'add an active organisation, with dossiers, sightings, CVEs and the feed switched on',
    )
    .requiredOption(
      '--domain <domain>',
      'an e-mail domain of its people; may be repeated',
      repeated,
    )
    .option(
      '--subscription <name>',
      `a report subscription, made if new; may be repeated (default: ${PUBLIC_SUBSCRIPTION})`,
      repeated,
    )
    .action(
      (name: string, options: { domain: string[]; subscription?: string[] }, command: Command) =>
        withDataFolder(command, async ({ db, now }) => {
          const { domain: domains, subscription: subscriptions = [PUBLIC_SUBSCRIPTION] } = options;
          await db.transaction().execute(async (trx) => {
            await addOrganisation(trx, { name, domains, subscriptions }, now());
            await audit({ db: trx, now }, 'organisationAdded', name, {
              organisationId: (await organisationNamed(trx, name)).id,
              detail: `Subscriptions: ${subscriptions.join(', ')}`,
            });
          });
          console.log(`Added ${name}, subscribed to ${subscriptions.join(', ')}.`);
        }),
    );

  program
    .command('user')
    .description('manage users')
    .command('add <email>')
    .description('add an active user')
    .addOption(new Option('--role <code>', "the user's role").choices(ROLES).makeOptionMandatory())
    .option('--organisation <name>', "the user's organisation (default: the vendor's)")
    .requiredOption(
      '--password-stdin',
      'read the password from standard input, or ask for it at a terminal',
    )
    .action(
      async (email: string, options: { role: Role; organisation?: string }, command: Command) => {
        const passwordHash = await hashNewPassword(
          await readPassword(process.stdin, process.stderr),
        );
        await withDataFolder(command, async ({ db, now }) => {
          const { role, organisation } = options;
          await db.transaction().execute(async (trx) => {
            await addUser(trx, { email, role, organisation, passwordHash }, now());
            await audit({ db: trx, now }, 'userAdded', emailKey(email), {
              organisationId: (await organisationNamed(trx, organisation)).id,
              detail: `Role: ${role}`,
            });
          });
          console.log(`Added ${email} as ${options.role}.`);
        });
      },
    );

  program
    .command('token')
    .description('manage API tokens')
    .command('create <email>')
    .description("print a new API token with that user's rights")
    .option('--name <name>', 'shown in the list of tokens')
    .option('--days <days>', 'days until it expires; never by default', Number)
    .addOption(
      new Option('--scope <scope>', 'only the feeds, or all that the user may do')
        .choices(TOKEN_SCOPES)
        .default('all'),
    )
    .action((email: string, options: TokenOptions, command: Command) =>
      withDataFolder(command, async (installation) => {
        console.log(await createTokenFor(installation, email, options));
      }),
    );
}
