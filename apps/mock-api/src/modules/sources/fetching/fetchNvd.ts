import { z } from 'zod/mini';
import { DAY_MS, HOUR_MS } from '../../../database/times';
import { say } from '../../../i18n/message';
import { Refusal } from '../../../refusal';
import { MOST_JSON_MEGABYTES, readReply } from './readReply';
import { nothingStored, type Run } from './run';

const PAGE_SIZE = 2000;
const WINDOW_MS = 120 * DAY_MS;
/** Covers a clock that is ahead of NVD's, and records that appear some time after their date. */
const OVERLAP_MS = 2 * HOUR_MS;
/** A second more than NVD's 30, because requests do not arrive as evenly as they leave. */
const RATE_PERIOD_MS = 31_000;

const page = z.object({ totalResults: z.number(), vulnerabilities: z.array(z.unknown()) });
const iso = (time: number): string => new Date(time).toISOString();

/** The last request's time is a mark, so that one run after another also keeps to the limit. */
async function pace(run: Run): Promise<void> {
  const { now } = run.installation;
  const gap = RATE_PERIOD_MS / (run.endpoint.secret ? 50 : 5);
  const wait = Number(await run.mark('requestedAt')) + gap - now().getTime();
  if (wait > 0) await run.network.sleep(Math.min(wait, gap));
  await run.setMarks({ requestedAt: String(now().getTime()) });
}

async function storePages(
  run: Run,
  filter: Record<string, string>,
  firstIndex = 0,
  onStored?: (nextIndex: number) => Promise<void>,
): Promise<void> {
  for (let index = firstIndex, knownTotal = 0; ;) {
    const url = new URL(run.endpoint.url);
    const query = { ...filter, resultsPerPage: PAGE_SIZE, startIndex: index };
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, String(value));
    const name = `cves-from-${index}.json`;
    await run.download(name, { url, mostMegabytes: MOST_JSON_MEGABYTES, pace: () => pace(run) });
    const { totalResults, vulnerabilities } = await readReply(run, name, page);

    // A record that is edited meanwhile leaves the window, and the rest move up past our place.
    const moved = Math.min(index, knownTotal - totalResults);
    knownTotal = totalResults;
    if (moved > 0) {
      index -= moved;
      continue;
    }
    if (vulnerabilities.length === 0) {
      if (index >= totalResults) return;
      const message = say('sources:emptyPage', {
        host: url.host,
        record: index,
        total: totalResults,
      });
      throw new Refusal('BAD_USER_INPUT', message);
    }
    const stored = await run.store(name);
    // A few bad records must not hold the cursor for ever. A page of them means a new format.
    if (stored.taken === 0 && vulnerabilities.length >= 10) throw nothingStored(name, stored);
    index += vulnerabilities.length;
    await onStored?.(index);
    if (index >= totalResults) return;
  }
}

/** Goes on from its last page. Its cursor is its start, so that edits made meanwhile follow. */
async function loadEverything(run: Run): Promise<void> {
  const loadStartedAt = (await run.mark('loadStartedAt')) ?? run.report.startedAt;
  await storePages(run, {}, Number(await run.mark('loadIndex')), (index) =>
    run.setMarks({ loadStartedAt, loadIndex: String(index) }),
  );
  await run.setMarks({ cursor: loadStartedAt, loadStartedAt: null, loadIndex: null });
}

export async function fetchNvd(run: Run): Promise<void> {
  const end = Date.parse(run.report.startedAt);
  if (!(await run.mark('cursor'))) await loadEverything(run);
  let cursor = Date.parse((await run.mark('cursor')) ?? '');
  while (cursor < end) {
    const from = cursor - OVERLAP_MS;
    cursor = Math.min(from + WINDOW_MS, end);
    await storePages(run, { lastModStartDate: iso(from), lastModEndDate: iso(cursor) });
    await run.setMarks({ cursor: iso(cursor) });
  }
}
