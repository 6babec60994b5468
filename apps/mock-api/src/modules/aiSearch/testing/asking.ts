import { aiSearchReply, type AiSearchReply } from '@farwatch/api-client/contract';
import { actor, report } from '../../../testing/drafts';
import type { Caller } from '../../../testing/testServer';

export interface Asker extends Caller {
  post(path: string, body: object): Promise<Response>;
  answerTo(ask: string): Promise<AiSearchReply['data']>;
}

export const decide = (caller: Caller, consent: unknown): Promise<Response> =>
  caller.fetch('/api/aisearch/consent', { method: 'PUT', body: JSON.stringify({ consent }) });

export function asker(caller: Caller): Asker {
  const post: Asker['post'] = (path, body) =>
    caller.fetch(`/api/aisearch/${path}`, { method: 'POST', body: JSON.stringify(body) });
  const answerTo: Asker['answerTo'] = async (ask) =>
    aiSearchReply.parse(await (await post('search', { ask })).json()).data;
  return { ...caller, post, answerTo };
}

export async function consenting(caller: Caller): Promise<Asker> {
  await decide(caller, true);
  return asker(caller);
}

export const LIBRARY = [
  actor('Brass Heron', {
    aliases: ['Tidal Magpie'],
    summary: 'Brass Heron is an espionage group that has been active since 2091.',
    targetedSectors: ['Maritime', 'Logistics'],
    tools: [{ name: 'Keelhaul', description: 'Keelhaul is a backdoor written in Go.' }],
  }),
  report('Forged invoices at ports', {
    markdown: [
      'Harbours had a quiet spring this year.',
      '## Delivery',
      'Brass Heron impersonated berthing agents in messages to 14 port operators.',
      '## Exploitation',
      'The intruders then exploited CVE-2099-1001 in the Quayside gateway.',
    ].join('\n\n'),
    cveIds: ['CVE-2099-1001'],
    iocs: ['192.0.2.7'],
  }),
  report('Saltmarsh stealer', {
    markdown:
      'Saltmarsh is a stealer that is sold on forums. It stole passwords from browsers at two bakeries.',
  }),
];
