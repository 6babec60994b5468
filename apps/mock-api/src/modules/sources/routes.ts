import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sourceChangeRequest } from '@farwatch/api-client/contract';
import { MOST_SOURCE_MEGABYTES } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import { isDiskFull } from '../../database/storageFaults';
import type { Context } from '../../http/context';
import { wordFor } from '../../http/language';
import { readJson } from '../../http/readJson';
import { acceptingUpTo, route, type Route } from '../../http/route';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { opens } from '../administration/policies';
import { audit } from '../audit/record';
import {
  alreadyRunning,
  claimSource,
  release,
  releaseDeadRuns,
  whileBeating,
  workFolderOf,
  type Claim,
} from './claims';
import { addFeed, changeSource, removeFeed } from './editing';
import { saveStream, tooLarge } from './network/saveStream';
import { overviewOf } from './overview';
import { sourceNamed } from './repository';
import type { SourceHost } from './sourceHost';

const idOf = (http: HonoContext): string => http.req.param('id') ?? '';

async function claim(http: HonoContext, context: Context, file: string | null): Promise<Claim> {
  await releaseDeadRuns(context);
  const source = await sourceNamed(context.db, idOf(http));
  const claimed = await claimSource(context, source, file);
  if (!claimed) throw alreadyRunning(source);
  return claimed;
}

async function receiveUpload(http: HonoContext, context: Context): Promise<Claim> {
  const { body } = http.req.raw;
  if (!body)
    throw new Refusal('BAD_USER_INPUT', untranslated('Send the file as the body of the request.'));
  if (Number(http.req.header('content-length')) > MOST_SOURCE_MEGABYTES * 1024 * 1024)
    throw tooLarge(MOST_SOURCE_MEGABYTES);
  const given = (http.req.query('name') ?? '').replace(/[^\p{L}\p{N} ().-]/gu, '_');
  const name = given.slice(-60).replace(/^\.+/, '') || 'upload';
  const claimed = await claim(http, context, name);
  try {
    await mkdir(workFolderOf(claimed), { mode: 0o700 });
    const path = join(workFolderOf(claimed), name);
    await whileBeating(context, claimed, () => saveStream(body, path, MOST_SOURCE_MEGABYTES));
    return claimed;
  } catch (error) {
    const fault = isDiskFull(error) ? say('request:diskFull') : say('sources:uploadCutShort');
    const reason = error instanceof Refusal ? error.wording : fault;
    await release(context, claimed, reason);
    throw error;
  }
}

export function sourceRoutes(host: SourceHost): Route[] {
  const { settings } = host;
  const call = (
    method: Route['method'],
    path: string,
    act?: (http: HonoContext, context: Context) => Promise<void>,
  ): Route =>
    route(method, path, opens('sources'), async (http, context) => {
      await act?.(http, context);
      return http.json(await overviewOf(context, settings, await wordFor(http.req.raw)));
    });

  return [
    call('GET', '/api/sources'),
    call('POST', '/api/sources', async (http, context) => {
      const feed = await readJson(http, sourceChangeRequest);
      await addFeed(context.db, feed, settings);
      await audit(context, 'sourceChanged', feed.name ?? '', { detail: 'Added' });
    }),
    call('PUT', '/api/sources/:id', async (http, context) => {
      const change = await readJson(http, sourceChangeRequest);
      await changeSource(context.db, idOf(http), change, settings);
      const { name } = await sourceNamed(context.db, idOf(http));
      // No values: a token is secret, and an address may hold one.
      const detail = `Changed: ${Object.keys(change).join(', ')}`;
      await audit(context, 'sourceChanged', name, { detail });
    }),
    call('DELETE', '/api/sources/:id', async (http, context) => {
      const { name } = await sourceNamed(context.db, idOf(http));
      await removeFeed(context.db, idOf(http));
      await audit(context, 'sourceChanged', name, { detail: 'Removed' });
    }),
    call('POST', '/api/sources/:id/run', async (http, context) =>
      host.start(await claim(http, context, null)),
    ),
    // It limits its own body, which it streams to a file once the sender is known.
    acceptingUpTo(
      Infinity,
      call('POST', '/api/sources/:id/upload', async (http, context) => {
        host.start(await receiveUpload(http, context));
        const { name } = await sourceNamed(context.db, idOf(http));
        await audit(context, 'sourceChanged', name, { detail: 'File uploaded' });
      }),
    ),
  ];
}
