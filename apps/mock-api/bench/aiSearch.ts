import type { AiSearchReply } from '@farwatch/api-client/contract';
import { openInstallation } from '../src/installation';
import { ANALYST, farwatch } from './command';
import { actorAt, corpusSize, cveIdAt, iocAt, wordAt } from './corpus';
import { time, type Timing } from './timing';

const RUNS = 60;

/** Questions with no model. The corpus has no English, so its own words stand in the sentences. */
export async function timeAiSearch(url: string, folder: string, scale: number): Promise<Timing> {
  const token = farwatch(folder, ['token', 'create', ANALYST.email]).output;
  const call = async (method: string, path: string, body: object): Promise<unknown> => {
    const reply = await fetch(`${url}/api/aisearch/${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`AI search failed: ${await reply.text()}`);
    return reply.json();
  };
  await call('PUT', 'consent', { consent: true });

  const size = corpusSize(scale);
  const words = (from: number, count: number, step: number): string =>
    Array.from({ length: count }, (_, at) => wordAt(from + at * step)).join(' ');
  const questions = [
    (index: number) => `What is the ${words(1 + (index % 5), 3, 1)}?`,
    (index: number) => `How does ${words(1 + (index % 5), 4, 2)} do ${words(20 + index, 4, 9)}?`,
    (index: number) => `Which ${wordAt(30 + index)} is ${wordAt(2000 + index * 31)} in?`,
    (index: number) => `Does ${actorAt(index % size.actors).name} have ${words(2, 2, index + 1)}?`,
    (index: number) => `What do we know about ${cveIdAt(index)}?`,
    (index: number) => `Have we seen ${iocAt((index * 7919) % size.iocs).original}?`,
  ];
  const installation = await openInstallation(folder);
  let answered = 0;
  const timing = await time('AI search with no model', RUNS, async (index) => {
    // The benchmark asks faster than a user may.
    await installation.db.deleteFrom('rate_limit_hits').execute();
    const ask = questions[index % questions.length]?.(index);
    const { data } = (await call('POST', 'search', { ask })) as AiSearchReply;
    if (index < RUNS && data.references.length > 0) answered++;
  });
  await installation.close();
  return { ...timing, name: `${timing.name} (${answered} answered)` };
}
