import { parseIndicator, type ActorSource, type CveSource } from '@farwatch/domain';
import type { ImportRecord, ReportDraft, SightingDraft } from '../import/records';

// Records with invented defaults, for tests.

const place = 'a test';

export function report(
  title: string,
  details: Partial<Omit<ReportDraft, 'iocs'>> & { iocs?: string[]; version?: string } = {},
): ImportRecord {
  const { iocs = [], version = '', ...rest } = details;
  const indicators = iocs.map(
    (text) => parseIndicator(text) ?? ({ type: 'other', value: text, original: text } as const),
  );
  const defaults = {
    format: 'markdown',
    summary: '',
    markdown: '',
    publishedAt: '2026-06-01T00:00:00.000Z',
  } as const;
  return {
    kind: 'report',
    place,
    version,
    report: { ...defaults, title, iocs: indicators, ...rest },
  };
}

export function actor(name: string, details: Partial<ActorSource> = {}): ImportRecord {
  const defaults = { key: `test:${name}`, catalogue: 'test', sourceName: 'Test catalogue' };
  return {
    kind: 'actor',
    place,
    version: details.modified ?? '',
    actor: { ...defaults, name, ...details },
  };
}

export function sighting(key: string, details: Partial<SightingDraft> = {}): ImportRecord {
  const seen = details.firstSeen ?? '2026-06-01T00:00:00.000Z';
  const defaults = { sightingId: key, firstSeen: seen, lastSeen: seen, evidence: [] };
  return { kind: 'sighting', place, sighting: { ...defaults, key, ...details } };
}

export function cve(
  cveId: string,
  details: Partial<CveSource> & { score?: number } = {},
): ImportRecord {
  const { score, ...rest } = details;
  const vector = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
  const metrics =
    score === undefined ? [] : [{ version: '3.1', source: 'nvd@nist.gov', score, vector } as const];
  const defaults = {
    origin: 'nvd',
    description: 'A flaw.',
    published: '2026-06-01T00:00:00.000Z',
    metrics,
  } as const;
  return { kind: 'cve', place, version: rest.modified ?? '', cve: { ...defaults, cveId, ...rest } };
}
