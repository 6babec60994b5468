import {
  checkSource,
  type LiveSourceKind,
  type SourceChange,
  type SourceProblem,
} from '@farwatch/domain';
import { flag, type Database } from '../../database/tables';
import { say, untranslated, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { findOrAddSubscription, nameKey } from '../accounts/subscriptions';
import { alreadyRunning } from './claims';
import { checkLiteralHost } from './network/addressGuard';
import { listSources, sourceNamed, type SourceRow } from './repository';
import type { SourceSettings } from './settings';

const PROBLEMS: Record<SourceProblem, Message> = {
  nameMissing: say('sources:problems.nameMissing'),
  nameTooLong: say('sources:problems.nameTooLong'),
  notWebAddress: say('sources:problems.notWebAddress'),
  passwordInAddress: say('sources:problems.passwordInAddress'),
  badHeader: say('sources:problems.badHeader'),
  badToken: say('sources:problems.badToken'),
};

const refusal = (message: Message): Refusal => new Refusal('BAD_USER_INPUT', message);

function check(kind: LiveSourceKind, change: SourceChange, settings: SourceSettings): void {
  const [problem] = Object.values(checkSource(kind, change));
  if (problem) throw refusal(PROBLEMS[problem]);
  const { name, subscription, token, tokenHeader } = change;
  if (kind !== 'misp' && (name ?? subscription ?? token ?? tokenHeader) !== undefined)
    throw refusal(
      untranslated('Only a MISP feed has a name, a subscription and a token to change.'),
    );
  const address = change.address?.trim();
  if (!address) return;
  if (!URL.canParse(address)) throw refusal(PROBLEMS.notWebAddress);
  checkLiteralHost(new URL(address), settings.allowedRanges);
}

async function apply(db: Database, source: SourceRow, change: SourceChange): Promise<void> {
  const changed = (text: string | undefined, kept: string | null): string | null =>
    text === undefined ? kept : text.trim() || null;
  const name = change.name?.trim() ?? source.name;
  const others = (await listSources(db)).filter(({ id }) => id !== source.id);
  if (others.some((other) => [nameKey(other.name), other.public_id].includes(nameKey(name))))
    throw refusal(say('sources:nameTaken', { name }));

  const address = changed(change.address, source.address);
  const [before, after] = [source.address, address].map((text) => text && new URL(text).origin);
  if (source.token && change.token === undefined && before !== after)
    throw refusal(say('sources:tokenForAnotherHost'));
  const subscription =
    change.subscription === undefined
      ? source.subscription
      : (await findOrAddSubscription(db, change.subscription)).name;
  await db
    .updateTable('sources')
    .set({
      name,
      address,
      subscription,
      token: changed(change.token, source.token),
      token_header: changed(change.tokenHeader, source.token_header),
      schedule: change.schedule ?? source.schedule,
      is_enabled: flag(change.isEnabled ?? source.is_enabled === 1),
    })
    .where('id', '=', source.id)
    .execute();
}

export function changeSource(
  db: Database,
  id: string,
  change: SourceChange,
  settings: SourceSettings,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const source = await sourceNamed(trx, id);
    check(source.kind, change, settings);
    await apply(trx, source, change);
  });
}

export async function addFeed(
  db: Database,
  given: SourceChange,
  settings: SourceSettings,
): Promise<void> {
  const feed = { name: '', address: '', subscription: '', ...given };
  check('misp', feed, settings);
  await db.transaction().execute(async (trx) => {
    const taken = (await listSources(trx)).map((source) => source.public_id);
    const stem =
      nameKey(feed.name)
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'feed';
    let id = stem;
    for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
    const source = await trx
      .insertInto('sources')
      .values({ public_id: id, kind: 'misp', name: id, schedule: 'daily', is_enabled: 0 })
      .returningAll()
      .executeTakeFirstOrThrow();
    await apply(trx, source, feed);
  });
}

/** The reports that the feed brought stay. */
export function removeFeed(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const source = await sourceNamed(trx, id);
    if (source.kind !== 'misp')
      throw refusal(untranslated(`${source.name} can be switched off, not removed.`));
    if (source.run_id) throw alreadyRunning(source);
    await trx.deleteFrom('sources').where('id', '=', source.id).execute();
  });
}
