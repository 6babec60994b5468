import { describe, expect, it } from 'vitest';
import { EVERY_IOC } from '../../../testing/everyIoc';
import { lacksSchemas, mispProblems, stixProblems } from '../../../testing/schemas';
import type { ExportedReport } from './exported';
import { mispEvent } from './mispEvent';
import { stixBundle } from './stix';
import { stixPattern } from './stixPattern';
import { stixReportObjects } from './stixReport';
import { iocUuid, reportUuid } from './uuids';

const REPORT: ExportedReport = {
  uuid: reportUuid('one'),
  title: 'Lantern season',
  tlp: 'AMBER+STRICT',
  publishedAt: '2026-03-01T23:30:00.000Z',
  publisher: 'Example Labs',
  summary: 'A loader.',
  reportId: 'RR-1',
  type: 'RR',
  priority: 'High',
  tags: ['loader'],
  actorNames: ['Paper Heron'],
  cveIds: ['CVE-2099-0001'],
  techniques: [{ id: 'T1059.001', name: 'PowerShell' }],
};

describe('patterns and ids', () => {
  it('escapes quotes and backslashes', () => {
    expect(stixPattern({ type: 'filename', value: "it's.exe" })).toBe("[file:name = 'it\\'s.exe']");
    expect(stixPattern({ type: 'regkey', value: 'HKCU\\Run' })).toBe(
      "[windows-registry-key:key = 'HKCU\\\\Run']",
    );
  });

  it('gives a value another id in another report, and after it was revoked', () => {
    const ids = [
      iocUuid(reportUuid('one'), 'a.example'),
      iocUuid(reportUuid('one'), 'a.example', 0),
      iocUuid(reportUuid('one'), 'a.example', 1),
      iocUuid(reportUuid('two'), 'a.example'),
    ];
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });
});

describe.skipIf(lacksSchemas)('against the published schemas', () => {
  it('writes every type of indicator as valid STIX', () => {
    const objects = stixReportObjects(REPORT, EVERY_IOC);
    expect(stixProblems(stixBundle(objects))).toEqual([]);
    expect(stixProblems({ ...objects.at(-1), published: undefined })).toHaveLength(1);
  });

  it('writes every type of indicator as a valid MISP attribute', () => {
    const { Event } = mispEvent(REPORT, EVERY_IOC, 1_800_000_000);
    expect(mispProblems({ Event })).toEqual([]);
    expect(mispProblems({ Event: { ...Event, timestamp: 1 } })).toHaveLength(1);
  });
});
