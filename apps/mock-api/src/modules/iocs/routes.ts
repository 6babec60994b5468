import { IOC_DOWNLOAD_FORMATS, IOC_STATUSES, narrowLookUp, readLookUpView } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import type { Context } from '../../http/context';
import { downloadHeaders } from '../../http/download';
import { signedIn } from '../../http/policy';
import { acceptingUpTo, route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { wholeBytes } from '../../import/files/wholeBytes';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';
import { lookUpCsv } from './lookUpCsv';
import { lookUpMisp, lookUpStix } from './lookUpEvents';
import { lookUpIocs } from './lookUpIocs';
import { checkContentSize } from './searchableText';
import { watchRoutes } from './watchRoutes';

/** Stops at the first byte too many. */
async function contentOf(http: HonoContext): Promise<Uint8Array> {
  checkContentSize(Number(http.req.header('content-length')));
  return wholeBytes((http.req.raw.body ?? []) as AsyncIterable<Uint8Array>, checkContentSize);
}

function notOneOf(name: string, values: readonly string[]): Refusal {
  const choices = values.join(', ').toLowerCase();
  return new Refusal(
    'BAD_USER_INPUT',
    untranslated(`The parameter ${name} must be one of ${choices}.`),
  );
}

async function download(http: HonoContext, context: Context): Promise<Response> {
  const parameters = http.req.query();
  const format = IOC_DOWNLOAD_FORMATS.find((one) => one === (parameters.format ?? 'csv'));
  if (!format) throw notOneOf('format', IOC_DOWNLOAD_FORMATS);
  const view = readLookUpView(Object.entries(parameters));
  if (parameters.status && !view.status) throw notOneOf('status', IOC_STATUSES);

  const iocs = narrowLookUp(await lookUpIocs(context, await contentOf(http)), view);
  await audit(context, 'indicatorsDownloaded', 'IOC search', {
    detail: `${iocs.length} as ${format.toUpperCase()}`,
  });
  const name = `ioc-search-${context.now().toISOString().slice(0, 10)}`;
  if (format === 'csv') return lookUpCsv(`${name}.csv`, iocs);
  const content = format === 'stix' ? lookUpStix(context, iocs) : lookUpMisp(context, iocs);
  return new Response(JSON.stringify(content), {
    headers: downloadHeaders(`${name}.${format}.json`, 'application/json'),
  });
}

export const iocRoutes: Route[] = [
  acceptingUpTo(
    Infinity,
    route('POST', '/api/ioc/look-up', signedIn, async (http, context) =>
      http.json({ iocs: await lookUpIocs(context, await contentOf(http)) }),
    ),
  ),
  acceptingUpTo(Infinity, route('POST', '/api/ioc/download', signedIn, download)),
  ...watchRoutes,
];
