import type { Selectable } from 'kysely';
import type { Tables } from '../../database/tables';
import type { Viewer } from '../accounts/viewer';
import type { News } from './raiseAlerts';
import { mergeReasons } from './reasons';

export type Arrival = Selectable<Tables['arrivals']>;

/** What one batch of arrivals means for each user, gathered before any of it is stored. */
export class Round {
  readonly watchHits: Tables['watch_hits'][] = [];
  private readonly byUser = new Map<number, { viewer: Viewer; news: Map<number, News> }>();

  add(viewer: Viewer, one: News): void {
    const entry = this.byUser.get(viewer.userId) ?? { viewer, news: new Map<number, News>() };
    this.byUser.set(viewer.userId, entry);
    const known = entry.news.get(one.recordId);
    const merged = known && {
      recordId: one.recordId,
      reasons: mergeReasons(known.reasons, one.reasons),
      isToldAgain: known.isToldAgain || one.isToldAgain,
    };
    entry.news.set(one.recordId, merged ?? one);
  }

  *[Symbol.iterator](): Generator<[Viewer, News[]]> {
    for (const { viewer, news } of this.byUser.values()) yield [viewer, [...news.values()]];
  }
}
