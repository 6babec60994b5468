import { readSetting } from '../../database/settings';
import { openRoute, type Route, type Visit } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { log } from '../../monitoring/log';
import { Refusal } from '../../refusal';
import { EVERYTHING } from '../../search/engine';

const LONGEST_WAIT_MS = 5000;

const PROBES: Record<string, (visit: Visit) => Promise<unknown>> = {
  database: ({ db }) => readSetting(db, 'index_id'),
  search: ({ engine }) =>
    engine.search({ collection: 'actors', visible: EVERYTHING, query: EVERYTHING }),
};

async function failsProbe(name: string, probing: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('No answer came in time.')), LONGEST_WAIT_MS);
  });
  try {
    await Promise.race([probing, silence]);
    return false;
  } catch (err) {
    log.warn({ err, part: name }, 'Not ready');
    return true;
  } finally {
    clearTimeout(timer);
  }
}

/** Anyone may ask, so those who ask together share one round of probes. */
const underWay = new WeakMap<Visit['db'], Promise<string[]>>();

function failingParts(visit: Visit): Promise<string[]> {
  const round =
    underWay.get(visit.db) ??
    Promise.all(
      Object.entries(PROBES).map(async ([name, probe]) =>
        (await failsProbe(name, probe(visit))) ? [name] : [],
      ),
    ).then((names) => {
      underWay.delete(visit.db);
      return names.flat();
    });
  underWay.set(visit.db, round);
  return round;
}

export const healthRoutes: Route[] = [
  openRoute('GET', '/api/health/live', (http) => http.json({ status: 'ok' })),

  openRoute('GET', '/api/health', async (http, visit) => {
    const failing = visit.stopping?.aborted ? ['shutdown'] : await failingParts(visit);
    if (failing.length === 0) return http.json({ status: 'ok' });
    throw new Refusal('UNAVAILABLE', untranslated(`Not ready: ${failing.join(', ')}.`), {
      failing,
    });
  }),
];
