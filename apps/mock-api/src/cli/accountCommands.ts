import { text } from 'node:stream/consumers';
import { ROLES, type Role } from '@farwatch/domain';
import { Option, type Command } from 'commander';
import { addOrganisation } from '../modules/accounts/organisations';
import { hashNewPassword } from '../modules/accounts/passwords';
import { PUBLIC_SUBSCRIPTION } from '../modules/accounts/subscriptions';
import { addUser, findUser } from '../modules/accounts/users';
import { createToken } from '../modules/tokens/tokens';
import { Refusal } from '../refusal';
import { withDataFolder } from './dataFolder';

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
          await db
            .transaction()
            .execute((trx) => addOrganisation(trx, { name, domains, subscriptions }, now()));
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
    .requiredOption('--password-stdin', 'read the password from standard input')
    .action(
      async (email: string, options: { role: Role; organisation?: string }, command: Command) => {
        if (process.stdin.isTTY) console.error('Type the password, then Enter and Ctrl+D.');
        const passwordHash = await hashNewPassword(
          (await text(process.stdin)).replace(/\r?\n$/, ''),
        );
        await withDataFolder(command, async ({ db, now }) => {
          await addUser(
            db,
            { email, role: options.role, organisation: options.organisation, passwordHash },
            now(),
          );
          console.log(`Added ${email} as ${options.role}.`);
        });
      },
    );

  program
    .command('token')
    .description('manage API tokens')
    .command('create <email>')
    .description("print a new API token with that user's rights")
    .action((email: string, _options: unknown, command: Command) =>
      withDataFolder(command, async ({ db, now }) => {
        const user = await findUser(db, email);
        if (!user) throw new Refusal('NOT_FOUND', `No user has the address ${email}.`);
        console.log(await createToken(db, user.id, now()));
      }),
    );
}
