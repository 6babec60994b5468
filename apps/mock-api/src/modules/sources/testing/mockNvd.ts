import type { Answer } from './mockServer';

export const NVD_KEY = 'a-key-for-tests';

export interface NvdRecord {
  readonly cve: { readonly id: string; readonly lastModified: string };
}

export function nvdRecord(number: number, lastModified = '2025-01-01T00:00:00.000'): NvdRecord {
  const descriptions = [{ lang: 'en', value: 'An invented flaw.' }];
  const published = '2025-01-01T00:00:00.000';
  const cve = {
    id: `CVE-2099-${1000 + number}`,
    published,
    lastModified,
    descriptions,
    vulnStatus: 'Received',
  };
  return { cve };
}

/** Answers as the NVD API does, and refuses what it refuses. */
export function mockNvd(records: readonly NvdRecord[], now: () => Date, pageSize = 2000): Answer {
  const times: number[] = [];
  return ({ url: { searchParams: query }, headers: { apikey } }, response) => {
    const refuse = (message: string): unknown => response.writeHead(404, { message }).end();
    if (apikey && apikey !== NVD_KEY) return refuse('Invalid apiKey.');
    const time = now().getTime();
    times.push(time);
    if (times.filter((earlier) => time - earlier <= 30_000).length > (apikey ? 50 : 5))
      return response.writeHead(403).end();

    const [from, to] = [query.get('lastModStartDate'), query.get('lastModEndDate')];
    const span = Date.parse(to ?? '') - Date.parse(from ?? '');
    if ((from ?? to) && !(span >= 0 && span <= 120 * 86_400_000))
      return refuse('Invalid date range.');
    const size = Number(query.get('resultsPerPage') ?? 2000);
    if (size > 2000) return refuse('Invalid resultsPerPage.');

    const found = records.filter(({ cve }) => {
      const modified = Date.parse(`${cve.lastModified}Z`);
      return !from || !to || (modified >= Date.parse(from) && modified <= Date.parse(to));
    });
    const startIndex = Number(query.get('startIndex'));
    const vulnerabilities = found.slice(startIndex, startIndex + Math.min(size, pageSize));
    const envelope = { startIndex, totalResults: found.length, format: 'NVD_CVE', version: '2.0' };
    return response.end(JSON.stringify({ ...envelope, vulnerabilities }));
  };
}
