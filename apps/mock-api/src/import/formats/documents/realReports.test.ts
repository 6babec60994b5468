import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../../../testing/feeds';
import type { Rejection } from '../../reader';
import { readPaths } from '../../readPaths';
import type { IocDraft, ReportDraft } from '../../records';

describe.skipIf(lacksFeeds)('the real reports', () => {
  const reports = new Map<string, ReportDraft>();
  const rejected: Rejection[] = [];
  const under = (part: string) => [...reports].filter(([path]) => path.includes(part));
  const one = (part: string) => under(part)[0]![1];
  const valuesOf = (report: ReportDraft) =>
    Array.from(report.iocs as IocDraft[], ({ value }) => value);

  beforeAll(async () => {
    const paths = [feedPath('reports'), feedPath('LICENSES')];
    for await (const event of readPaths(paths, (rejection) => rejected.push(rejection))) {
      if (event.kind === 'record' && event.record.kind === 'report')
        reports.set(event.file.path, event.record.report);
    }
  });

  it('are all read, each with a summary, and no licence is', () => {
    expect(rejected).toEqual([]);
    expect(reports.size).toBe(558);
    expect(
      [...reports].filter(([, { summary }]) => summary.length < 60).map(([path]) => path),
    ).toEqual([]);
  });

  it('have the title on their first line, and the date in their name', () => {
    for (const [path, { title, publishedAt }] of under('annoctr')) {
      expect(title).toBe(readFileSync(path, 'utf8').split('\n')[0]!.replace(/\s+/g, ' ').trim());
      expect(path).toContain(`_${publishedAt?.slice(0, 10)}_`);
    }
  });

  it('name the CVEs and techniques that were counted in AA22-320A', () => {
    const facts = JSON.parse(readFileSync(feedPath('facts.json'), 'utf8')) as {
      id: string;
      value: unknown;
    }[];
    const { cveIds: cves, techniqueIds: techniques } = one('AA22-320A');
    expect({ cves, techniques }).toEqual(facts.find(({ id }) => id === 'F28')?.value);
  });

  it('have headings that were run into the text', () => {
    const { markdown, publishedAt, reportId } = one('AA22-320A');
    expect(markdown).toMatch(/\n## Summary\n[^]*\n## Technical Details\n[^]*\n## Mitigations\n/);
    expect([reportId, publishedAt]).toEqual(['AA22-320A', '2022-11-16T00:00:00.000Z']);
  });

  it('agree between PDF and Word, without running headers', () => {
    const [pdf, word] = [one('AA20-302A.pdf'), one('AA20-302A.docx')];
    for (const report of [pdf, word]) {
      expect(report).toMatchObject({
        reportId: 'AA20-302A',
        tlp: 'CLEAR',
        title: pdf.title,
        summary: pdf.summary,
      });
      expect(report.markdown).not.toMatch(/Page \d+ of 22|^\W*TLP:WHITE\W*$/m);
    }
    expect(pdf.title).toMatch(/^Ransomware .* Sector$/);
    expect(valuesOf(pdf)).toHaveLength(65);
    expect(valuesOf(word).sort()).toEqual(valuesOf(pdf).sort());
  });

  it('have a subject as their title, not a letter-spaced banner', () => {
    const { title, markdown } = one('CTID-Threat-Actor');
    expect(title).toMatch(/^Exotic Lily: .* Ransomware$/);
    expect(markdown).not.toMatch(/\b(?:[A-Za-z] ){4}/);
  });

  it('lose the FBI pages’ layout code, and keep a quoted script tag as text', () => {
    for (const [, { title, markdown, reportId }] of under(feedPath('reports', 'fbi'))) {
      expect(markdown).not.toMatch(/<\/?(?:style|div|table|td|img|sup|br)\b|\{:|nav_order/);
      expect(title).toMatch(/^[A-Z]/);
      expect(reportId).toBeDefined();
    }
    expect(
      under('annoctr').filter(([, { markdown }]) => markdown.includes('\\<script>')),
    ).toHaveLength(1);
  });

  it('are never marked more strictly than CLEAR, and hold no cited site as an indicator', () => {
    expect(new Set([...reports.values()].map(({ tlp }) => tlp))).toEqual(
      new Set(['CLEAR', undefined]),
    );
    const cited =
      /cisa\.gov|ic3\.gov|nist\.gov|mitre\.org|bsafes\.com|(?:docs|msrc|learn)\.microsoft\.com/;
    expect([...reports.values()].flatMap(valuesOf).filter((value) => cited.test(value))).toEqual(
      [],
    );
  });
});
