import { widgetBatchReply } from '@farwatch/api-client/contract';
import { abilityFor, defaultLayout, rulesFor } from '@farwatch/domain';
import { time, type Timing } from './timing';

const EVERY_SWITCH = { dossiers: true, sightings: true, cves: true, feed: true };

/** The one request that fills the default layout. */
export async function timeDashboard(
  url: string,
  account: { email: string; password: string },
): Promise<Timing> {
  const post = (path: string, body: object, cookie = ''): Promise<Response> =>
    fetch(`${url}/api/${path}`, {
      method: 'POST',
      headers: { cookie, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  const cookie = (await post('auth/login', account)).headers.get('set-cookie')?.split(';')[0];
  const layout = defaultLayout(abilityFor('CNTNT', rulesFor('CNTNT'), EVERY_SWITCH));
  const widgets = layout.map(({ settings }) => settings);
  return time(`Dashboard, ${widgets.length} widgets`, 20, async () => {
    const reply = await post('widget/batch', { widgets }, cookie);
    const refused = widgetBatchReply
      .parse(await reply.json())
      .results.find((one) => 'error' in one);
    if (refused) throw new Error(JSON.stringify(refused));
  });
}
