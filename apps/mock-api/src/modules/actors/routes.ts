import { ATTACK_DOMAINS } from '@farwatch/domain';
import { downloadHeaders } from '../../http/download';
import { may } from '../../http/policy';
import { route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';
import { findActor, markingOf, requireActor, todayOf } from './dossier';
import { heldIocsCsv } from './heldIocs';
import { navigatorLayer } from './navigatorLayer';
import { readTtps } from './ttps';

const mayView = may('view', 'dossier');

export const actorRoutes: Route[] = [
  route('GET', '/api/images/actors/:tag', mayView, async (http, context) => {
    const actor = await findActor(context, http.req.param('tag') ?? '');
    const image =
      actor &&
      (await context.db
        .selectFrom('actor_images')
        .selectAll()
        .where('source_key', 'in', actor.sourceKeys)
        .orderBy('source_key')
        .executeTakeFirst());
    if (!image) throw new Refusal('NOT_FOUND', untranslated('This actor has no picture.'));
    return http.body(new Uint8Array(image.bytes), 200, { 'content-type': image.media_type });
  }),

  route('GET', '/api/export/actors/:id/iocs.csv', mayView, async (http, context) => {
    const actor = await requireActor(context, http.req.param('id') ?? '');
    await audit(context, 'indicatorsDownloaded', actor.name);
    return heldIocsCsv(context, actor);
  }),

  route('GET', '/api/export/actors/:id/layer.json', mayView, async (http, context) => {
    const actor = await requireActor(context, http.req.param('id') ?? '');
    const asked = http.req.query('domain') ?? ATTACK_DOMAINS[0];
    const domain = ATTACK_DOMAINS.find((known) => known === asked);
    if (!domain) {
      const message = `The domain is one of ${ATTACK_DOMAINS.join(', ')}, not "${asked}".`;
      throw new Refusal('BAD_USER_INPUT', untranslated(message));
    }
    const layer = navigatorLayer(await readTtps(context, actor), {
      name: actor.name,
      domain,
      tlp: await markingOf(context, actor),
      today: todayOf(context),
    });
    const name = `${actor.tag}-${domain}.json`;
    await audit(context, 'fileDownloaded', actor.name, { detail: name });
    const headers = downloadHeaders(name, 'application/json');
    return http.body(JSON.stringify(layer, null, 2), 200, headers);
  }),
];
