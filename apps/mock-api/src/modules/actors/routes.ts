import { may } from '../../http/policy';
import { route, type Route } from '../../http/route';
import { Refusal } from '../../refusal';
import { findActor } from './dossier';

export const actorRoutes: Route[] = [
  route('GET', '/api/images/actors/:tag', may('view', 'dossier'), async (http, context) => {
    const actor = await findActor(context, http.req.param('tag') ?? '');
    const image =
      actor &&
      (await context.db
        .selectFrom('actor_images')
        .selectAll()
        .where('source_key', 'in', actor.sourceKeys)
        .orderBy('source_key')
        .executeTakeFirst());
    if (!image) throw new Refusal('NOT_FOUND', 'This actor has no picture.');
    return http.body(new Uint8Array(image.bytes), 200, { 'content-type': image.media_type });
  }),
];
