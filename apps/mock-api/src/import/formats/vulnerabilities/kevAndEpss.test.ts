import { describe, expect, it } from 'vitest';
import { readContent } from '../../../testing/readFiles';

describe('KEV', () => {
  const csv = (...rows: string[]) =>
    readContent(
      'a',
      `cveID,vendorProject,product,dateAdded,knownRansomwareCampaignUse,cwes\n${rows.join('\n')}`,
    );

  it('gives the same entry from JSON and CSV, and orders any CSV before a dated catalogue', async () => {
    const entry = {
      cveID: 'CVE-2099-0001',
      vendorProject: 'Acme ',
      product: 'Hub',
      dateAdded: '2099-03-14',
      knownRansomwareCampaignUse: 'Unknown',
      cwes: ['CWE-1', 'CWE-2'],
    };
    const [json] = (
      await readContent(
        'a',
        JSON.stringify({ vulnerabilities: [entry], dateReleased: '2099-03-14T17:04:19.9796Z' }),
      )
    ).of('kev');
    const row = 'CVE-2099-0001,Acme,Hub,3/14/2099 0:00 CET,Unknown,"CWE-1, cwe-2"';
    const [older] = (await csv(row)).of('kev');
    const [newer, other] = (await csv(row, 'CVE-2099-0002,Bolt,OS,4/5/2099,Known,')).of('kev');

    expect(json!.entry).toEqual({
      cveId: entry.cveID,
      vendor: 'Acme',
      product: 'Hub',
      description: '',
      dateAdded: '2099-03-14',
      isRansomware: false,
      weaknesses: entry.cwes,
    });
    expect(JSON.stringify(older!.entry)).toBe(JSON.stringify(json!.entry));
    expect(other!.entry).toMatchObject({ dateAdded: '2099-04-05', isRansomware: true });
    expect([older!.version < newer!.version, newer!.version < json!.version]).toEqual([true, true]);
  });

  it('rejects bad rows and keeps the rest', async () => {
    const { records, problems } = await csv(
      'CVE-2099-0001,A,B,,,',
      'CVE-2099-0002,A,B,01/02/2099,,',
      'CVE-2099-0003,A,B,2099-01-01,,',
    );
    expect(problems).toEqual([
      'line 2: dateAdded: missing',
      expect.stringMatching(/^line 3: dateAdded: the date "01\/02\/2099"/),
    ]);
    expect(records).toHaveLength(1);
  });
});

describe('EPSS', () => {
  it.each([
    [
      'a',
      '#model_version:v1,score_date:2099-03-14T00:00:00+0000\ncve,epss,percentile\nCVE-2099-0001,0.00043,0.975',
    ],
    [
      'a',
      '#model_version:v1;score_date:2099-03-14T12:55:00Z;\nCVE;EPSS;Percentile\ncve-2099-0001;4,3E-04;97,5%',
    ],
    ['epss-2099-03-14.csv', 'cve,epss,percentile\nCVE-2099-0001,.00043,0.975'],
    ['a', 'cve,epss,percentile,date\nCVE-2099-0001,0.00043,0.975,2099-03-14'],
    ['a', 'CVE;EPSS (%);Percentile (%);Date\nCVE-2099-0001;0,043;97,5;2099-03-14T00:00+01:00'],
  ])('reads scores and their day (%#)', async (name, text) => {
    expect((await readContent(name, text)).of('epss').map(({ score }) => score)).toEqual([
      { cveId: 'CVE-2099-0001', score: 0.00043, percentile: 0.975, date: '2099-03-14' },
    ]);
  });

  it('rejects bad rows and keeps the rest', async () => {
    const { records, problems } = await readContent(
      'a',
      'cve,epss,percentile\nCVE-2099-0001,1.5,1\nCVE-2099-0002,0.1,\nTotal,1,1\nCVE-2099-0003,0,1,0,5\nCVE-2099-0004,0,0',
    );
    expect(problems).toEqual(
      [
        /^line 2: the score "1.5"/,
        /^line 3: the percentile ""/,
        /^line 4: "Total"/,
        /^line 5: the row has 5 cells/,
      ].map((text) => expect.stringMatching(text)),
    );
    expect(records).toMatchObject([{ place: 'line 6' }]);
  });

  it('names a missing column', async () => {
    expect((await readContent('a', 'cve,epss\nCVE-2099-0001,0.1')).problems).toEqual([
      'line 1: EPSS scores need a "percentile" column',
    ]);
  });
});
