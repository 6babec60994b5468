import {
  coveringRanges,
  cpeMatchesOf,
  extractIndicators,
  findCountry,
  findCveIds,
  NAMED_IOC_TYPES,
  parseIndicator,
  REPORT_TYPES,
  ROLES,
  SHAPED_IOC_TYPES,
  TLP_LABELS,
} from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import type { IocDraft } from '../../import/records';
import { sampleContent } from '.';

const TODAY = new Date('2031-05-17T15:00:00Z');
const sample = sampleContent(TODAY);
const entries = [...sample.records];
const records = entries.map(({ record }) => record);
const actors = records.flatMap((record) => (record.kind === 'actor' ? [record.actor] : []));
const cves = records.flatMap((record) => (record.kind === 'cve' ? [record.cve] : []));
const sightings = records.flatMap((record) =>
  record.kind === 'sighting' ? [record.sighting] : [],
);
const reports = entries.flatMap(({ record, audience }) =>
  record.kind === 'report'
    ? [{ ...record.report, iocs: [...(record.report.iocs as Iterable<IocDraft>)], audience }]
    : [],
);
const written = reports.filter(({ format }) => format === 'markdown');
const iocs = reports.flatMap((report) => report.iocs);

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

function audiencesOf(address: string) {
  const values = [address, ...coveringRanges({ type: 'ipv4', value: address })];
  return reports
    .filter((report) => report.iocs.some(({ value }) => values.includes(value)))
    .map(({ audience }) => audience);
}

describe('the sample', () => {
  it('is the same all day, and moves with the day', () => {
    const on = (time: string) => stringsIn([...sampleContent(new Date(time)).records]).join();
    expect(on('2031-05-17T00:01:00Z') === stringsIn([...sample.records]).join()).toBe(true);
    const dates = [
      ...reports.map((report) => report.publishedAt),
      ...sightings.map((one) => one.lastSeen),
    ];
    expect(dates.sort().at(-1)).toBe('2031-05-17T00:00:00.000Z');
    expect(on('2031-05-18T00:01:00Z')).toContain('2031-05-18T00:00:00.000Z');
  });

  it('has enough of everything', () => {
    expect(written.length).toBeGreaterThanOrEqual(36);
    expect(actors.length).toBeGreaterThanOrEqual(20);
    expect(new Set(cves.map(({ cveId }) => cveId)).size).toBeGreaterThanOrEqual(300);
    expect(sightings.length).toBeGreaterThanOrEqual(4000);
    expect(new Set(iocs.map(({ value }) => value)).size).toBeGreaterThanOrEqual(3000);
  });

  it('has every kind of report, indicator and user', () => {
    expect(new Set(written.map(({ type }) => type))).toEqual(new Set(REPORT_TYPES));
    expect(new Set(written.map(({ tlp }) => tlp))).toEqual(new Set(TLP_LABELS));
    expect(new Set(iocs.map(({ type }) => type))).toEqual(
      new Set([...SHAPED_IOC_TYPES, ...NAMED_IOC_TYPES]),
    );
    expect(new Set(sample.users.map(({ role }) => role))).toEqual(new Set(ROLES));
    for (const { name } of sample.organisations) {
      expect(sample.users).toContainEqual(
        expect.objectContaining({ role: 'CNTNT', organisation: name }),
      );
      expect(written.filter(({ audience }) => stringsIn(audience).includes(name))).toHaveLength(3);
    }
  });

  it('has every kind of CVE', () => {
    const versions = cves.map(({ metrics }) => metrics?.[0]?.version);
    expect(new Set(versions)).toEqual(new Set(['2.0', '3.1', '4.0', undefined]));
    expect(cves.some(({ isRejected }) => isRejected)).toBe(true);
    expect(cves.some(({ configurations = [] }) => cpeMatchesOf(configurations).length > 48)).toBe(
      true,
    );
    expect(JSON.stringify(cves)).toContain('"negate":true');
  });

  it('names only reserved addresses and domains, and CVE ids of 2099', () => {
    const text = [...new Set(stringsIn([records, sample.users, sample.organisations]))].join('\n');
    const network = extractIndicators(text).indicators.filter(
      ({ type }) => !/^(md5|sha)/.test(type),
    );
    const reserved =
      /^(https?:\/\/)?(192\.0\.2\.|198\.51\.100\.|203\.0\.113\.|2001:db8:|[^/]+\.example(\/|$))/;
    expect(network.length).toBeGreaterThan(2000);
    expect(network.filter(({ value }) => !reserved.test(value))).toEqual([]);
    expect(new Set(findCveIds(text).map((id) => id.slice(0, 9)))).toEqual(new Set(['CVE-2099-']));
  });

  it('holds indicators in their canonical form', () => {
    expect(
      iocs.filter(({ type, value, original }) => parseIndicator(original, type)?.value !== value),
    ).toEqual([]);
  });

  it('refers only to what it holds', () => {
    const techniques = records.flatMap((record) =>
      record.kind === 'technique' ? [record.technique.id] : [],
    );
    const held = new Set([
      ...techniques,
      ...cves.map(({ cveId }) => cveId),
      ...actors.flatMap(({ key, name }) => [key, name]),
      ...written.map(({ reportId }) => reportId),
    ]);
    const named = stringsIn([
      reports.map((one) => [
        one.cveIds,
        one.techniqueIds,
        one.actorNames,
        one.markdown.match(/\b(?!CVE)[A-Z]+-2099-\d+/g)?.slice(),
      ]),
      actors.map((one) => [one.techniques, one.relationships?.map(({ target }) => target)]),
    ]);
    expect(named.filter((name) => !held.has(name))).toEqual([]);
    expect(
      sightings.filter(({ country = '' }) => findCountry(country)?.commonName !== country),
    ).toEqual([]);
  });

  it('keeps TLP:RED to single customers', () => {
    const red = written.filter(({ tlp }) => tlp === 'RED');
    expect(red.map(({ audience }) => Object.keys(audience)[0])).toEqual(
      Array(3).fill('organisation'),
    );
  });

  it.each([/log4j/i, /Fancy Bear/])(
    'mentions %s in a public report, an actor and a CVE',
    (term) => {
      const open = written.filter(({ audience }) => stringsIn(audience).includes('Public'));
      expect(open.some(({ markdown }) => term.test(markdown))).toBe(true);
      expect(actors.some(({ summary = '' }) => term.test(summary))).toBe(true);
      expect(cves.some(({ description }) => term.test(description))).toBe(true);
      expect(stringsIn(actors.map(({ name, aliases }) => [name, aliases])).join()).not.toMatch(
        term,
      );
    },
  );

  it('has a public, a subscribers-only and a one-customer indicator', () => {
    expect(audiencesOf('203.0.113.42')).toContainEqual({ subscription: 'Public' });
    expect(audiencesOf('198.51.100.201')).toEqual([{ subscription: 'Espionage' }]);
    expect(audiencesOf('198.51.100.231')).toEqual([{ organisation: 'Quillfeather Bank' }]);
  });
});
