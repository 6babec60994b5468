import { FEED_PATHS, TAXII_COLLECTION_ID } from '@farwatch/domain';
import type { Caller, TestServer } from '../../testing/testServer';
import type { MispAttribute } from './formats/mispAttribute';
import type { StixObject } from './formats/stix';

export const COLLECTION = `${FEED_PATHS.taxiiRoot}/collections/${TAXII_COLLECTION_ID}`;

export interface Event {
  readonly uuid: string;
  readonly info: string;
  readonly timestamp: string;
  readonly Attribute: readonly MispAttribute[];
}

export interface Envelope {
  readonly more: boolean;
  readonly next?: string;
  readonly objects?: readonly StixObject[];
}

/** A customer's tool, which remembers how far it has polled. */
export class FeedClient {
  private addedAfter = '2000-01-01T00:00:00Z';

  constructor(readonly caller: Caller) {}

  async text(path: string): Promise<string> {
    const reply = await this.caller.fetch(path);
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply.text();
  }

  async json<Body>(path: string): Promise<Body> {
    return JSON.parse(await this.text(path)) as Body;
  }

  async events(): Promise<Event[]> {
    const manifest = await this.json<object>(`${FEED_PATHS.misp}/manifest.json`);
    const events = Object.keys(manifest).map((uuid) =>
      this.json<{ Event: Event }>(`${FEED_PATHS.misp}/${uuid}.json`),
    );
    return (await Promise.all(events)).map(({ Event }) => Event);
  }

  /** The pages of what was added since the last poll. */
  async pollPages(limit = 1000): Promise<Envelope[]> {
    const pages: Envelope[] = [];
    do {
      const query = `limit=${limit}&added_after=${this.addedAfter}`;
      const reply = await this.caller.fetch(`${COLLECTION}/objects/?${query}`);
      if (!reply.ok) throw new Error(await reply.text());
      this.addedAfter = reply.headers.get('x-taxii-date-added-last') ?? this.addedAfter;
      pages.push((await reply.json()) as Envelope);
    } while (pages.at(-1)?.more);
    return pages;
  }

  async poll(limit?: number): Promise<StixObject[]> {
    return (await this.pollPages(limit)).flatMap(({ objects = [] }) => objects);
  }

  async blockList(type: string): Promise<string[]> {
    return (await this.text(`${FEED_PATHS.blockLists}/${type}.txt`)).split('\n').slice(0, -1);
  }
}

export async function setSubscribed(
  { installation: { db } }: TestServer,
  names: { organisation: string; subscription: string },
  isHeld: boolean,
): Promise<void> {
  const idIn = (table: 'organisations' | 'subscriptions', name: string) =>
    db.selectFrom(table).select('id').where('name', '=', name);
  const organisation_id = idIn('organisations', names.organisation);
  const subscription_id = idIn('subscriptions', names.subscription);
  await (
    isHeld
      ? db.insertInto('organisation_subscriptions').values({ organisation_id, subscription_id })
      : db
          .deleteFrom('organisation_subscriptions')
          .where('organisation_id', '=', organisation_id)
          .where('subscription_id', '=', subscription_id)
  ).execute();
}
