import { describe, expect, it } from 'vitest';
import { readContent, type Reading } from '../../../testing/readFiles';
import { sourceFileOf } from '../../files/sourceFile';
import { iocListReader } from './iocList';

const MD5 = 'a1'.repeat(16);
const SHA1 = 'b2'.repeat(20);
const valuesOf = ({ iocs }: Reading): string[] => iocs.map(({ value }) => value);
const reportOf = (reading: Reading) => reading.of('report')[0]!.report;

describe('layouts', () => {
  it.each([
    ['one a line', 'a[.]example\n\n192.0.2.1\n'],
    ['one line', 'a.example,192.0.2.1'],
    [
      'comments and a title',
      'Our list\n# from us\n// too\na.example # lure\n; https://blog.example/list\n192.0.2.1 ; relay',
    ],
    ['sections and bullets', 'Domains:\n- a.example\n-----\nIP addresses\n1. 192.0.2.1'],
    ['labels', 'Domain: a.example\nIP: 192.0.2.1'],
    ['a hosts file', '0.0.0.0 a.example\n192.0.2.1'],
    [
      'type first',
      'type,indicator,classification\ndomain,a[.]example,scam\nip,192[.]0[.]2[.]1,scam',
    ],
    [
      'value first',
      'Value;Entity Type;Description\na.example;hostname;Seen at c.example\n192.0.2.1;ipaddress;',
    ],
    [
      'no header',
      'a.example,hostname,This host served the first stage to them.\n192.0.2.1,ipaddress,Relay',
    ],
    ['no header, value last', 'Lure,hostname,a.example\nRelay,ipaddress,192.0.2.1'],
    [
      'no header, with links',
      'a.example,2099-01-01,https://blog.example/1\n192.0.2.1,2099-01-01,https://blog.example/1',
    ],
    ['a column a type', 'Domain,Resolution,Reference\na.example,192.0.2.1,blog.example\n,N/A,'],
    [
      'a header in a comment',
      '# first_seen,ioc_value,reporter\n2099-01-01,a.example,x\n2099-01-01,192.0.2.1,x',
    ],
    ['a composite', 'type,value\ndomain|ip,a.example|192.0.2.1'],
    ['a code fence around it', '```csv\ntype,value\ndomain,a.example\nip,192.0.2.1\n```'],
  ])('reads %s', async (_, text) => {
    const reading = await readContent('list.txt', text);
    expect([reading.formats, valuesOf(reading), reading.problems]).toEqual([
      { 'list.txt': 'IOC list' },
      ['a.example', '192.0.2.1'],
      [],
    ]);
  });

  it('splits a cell of hashes, but not a URL with commas', async () => {
    expect(
      valuesOf(await readContent('a.csv', `value,type\n"${MD5},${SHA1}",file\nrun.exe,file`)),
    ).toEqual([MD5, SHA1, 'run.exe']);
    expect(
      valuesOf(await readContent('a.txt', 'https://a.example/x,y\nb.example\nc.example'))[0],
    ).toBe('https://a.example/x,y');
    expect(valuesOf(await readContent('a.txt', 'https://a.example/x,y'))).toEqual([
      'https://a.example/x,y',
    ]);
  });

  it("takes from the file's name a type that no shape gives", async () => {
    const { iocs } = await readContent('package_names.txt', 'com.moth.services\n');
    expect(iocs).toMatchObject([{ type: 'app-id', value: 'com.moth.services' }]);
  });

  it.each([
    ['note.txt', 'The actor used these two hosts last week.\na.example\nb.example'],
    ['note.txt', 'a.example is a domain that the actor used.'],
    ['note.txt', 'Process\nOpen it\nClose it'],
    ['note.txt', 'Meeting notes\nversion 2\n'],
    ['note.txt', '| type | value |\n|---|---|\n| domain | a.example |'],
    ['note.md', '# Heron\n\n- a.example\n- b.example'],
    ['processes.txt', 'Our processes are described in the handbook.'],
    ['settings.csv', 'type,value\ncolour,red'],
  ])('does not take %s with %j for a list', async (name, text) => {
    expect(await iocListReader.recognises(await sourceFileOf(name, text))).toBe(false);
  });
});

describe('bad rows', () => {
  it.each([
    ['a.example\nbad..example\nb.example', 'line 2: not a valid domain: bad..example'],
    ['bad..example\na.example\nb.example', 'line 1: not a valid domain: bad..example'],
    ['a.example, bad..example, b.example', 'line 1: not a valid domain: bad..example'],
    ['domain\na.example\n\nbad..example\nb.example', 'line 4: not a valid domain: bad..example'],
    ['a.example\nno such thing\nb.example', 'line 2: '],
    ['type,value\ndomain,a.example\nmd5,abc\ndomain,b.example', 'line 3: not an MD5'],
    [
      'type,value\ndomain,a.example\ndomain,\ndomain,b.example',
      'line 3: the row has nothing in the column "value"',
    ],
    [
      'type,value\ndomain,a.example\nurl,https://c.example/x,y\ndomain,b.example',
      'line 3: the row has 3 cells',
    ],
  ])('in %j are reported, and the rest is kept', async (text, problem) => {
    const reading = await readContent('list.txt', text);
    expect(valuesOf(reading)).toEqual(['a.example', 'b.example']);
    expect(reading.problems).toEqual([expect.stringContaining(problem)]);
  });

  it('make no report when there is nothing else', async () => {
    const { records, problems } = await readContent('list.txt', 'bad..example');
    expect([records, problems.length]).toEqual([[], 2]);
  });
});

describe('the report', () => {
  it('takes context from rows that are not indicators', async () => {
    const rows = [
      'domain,a.example,C2 <b>,1',
      'link,https://blog.example/1,,0',
      'threat-actor,Paper Heron,,0',
      'vulnerability,CVE-2099-0001,,0',
      'text,Hello,,0',
      'cookie,x,,0',
    ];
    const reading = await readContent('a.csv', `type,value,comment,to_ids\n${rows.join('\n')}`);
    expect(reading).toMatchObject({
      rejected: [],
      iocs: [{ value: 'a.example', comment: 'C2 <b>', confidence: 'High' }],
    });
    expect(reportOf(reading)).toMatchObject({
      actorNames: ['Paper Heron'],
      cveIds: ['CVE-2099-0001'],
      summary: 'A list of domains. It names Paper Heron.',
    });
    expect(reportOf(reading).markdown).toMatch(/- C2 \\<b\\>\n[^]*- `https:\/\/blog.example\/1`/);
  });

  it('marks legitimate rows, and takes actor, campaign, the strictest TLP and the latest date', async () => {
    const reading = await readContent(
      'a.csv',
      'indicator,classification,actor,campaign,tlp,date\na.example,Legitimate,,,green,01/03/2099\nb.example,scam,Tin Fox,Ember,amber,13/02/2099',
    );
    expect(reading.iocs.map(({ isBenign }) => isBenign)).toEqual([true, undefined]);
    expect(reportOf(reading)).toMatchObject({
      actorNames: ['Tin Fox'],
      tags: ['Ember'],
      tlp: 'AMBER',
      publishedAt: '2099-03-01T00:00:00.000Z',
    });
  });

  it.each([
    '# TLP:AMBER+STRICT\n# Last updated: March 14, 2099\na.example',
    'TLP:AMBER+STRICT\nDate: 2099-03-14\na.example',
  ])('takes TLP and date from the head of %j', async (text) => {
    const reading = await readContent('2098-01-01-list.txt', text);
    expect(reportOf(reading)).toMatchObject({
      tlp: 'AMBER+STRICT',
      publishedAt: '2099-03-14T00:00:00.000Z',
    });
    expect(reading.problems).toEqual([]);
  });

  it('keeps the indicators when the date is ambiguous, and says so', async () => {
    const reading = await readContent('a.csv', 'ioc,date\na.example,01/02/2099');
    expect([valuesOf(reading), reportOf(reading).publishedAt]).toEqual([['a.example'], undefined]);
    expect(reading.problems).toEqual([
      expect.stringMatching(/^line 2: the date "01\/02\/2099".*without a date/),
    ]);
  });

  it.each([
    ['2099-03-14-Paper-Heron-Returns.csv', 'Paper Heron Returns'],
    ['tin_fox_20990314_iocs.csv', 'Tin fox IOCs'],
    ['2099-03-14_tin_fox/indicators/domains.txt', 'Tin fox: domains'],
  ])('names and dates %s', async (name, title) => {
    expect(reportOf(await readContent(name, 'a.example'))).toMatchObject({
      title,
      publishedAt: '2099-03-14T00:00:00.000Z',
    });
  });

  it('has the same text whatever the separator, encoding and order of rows', async () => {
    const clean = await readContent(
      'a.csv',
      'value,type,notes\na.example,domain,"Café, lure"\n192.0.2.1,ip,Relay\n',
    );
    const saved = await readContent(
      'b.csv',
      Buffer.from(
        'sep=;\r\nExport\r\nVALUE;TYPE;NOTES\r\n192.0.2.1;ip;Relay\r\na.example;domain;Café, lure\r\n',
        'latin1',
      ),
    );
    expect(reportOf(saved).markdown).toBe(reportOf(clean).markdown);
    expect(reportOf(clean).markdown).toContain('Café, lure');
  });
});

describe('a marking', () => {
  it.each([
    'Indicator;TLP Level\na.example;red',
    'a.example,domain,TLP:RED\nb.example,domain,TLP:GREEN',
    'a.example # tlp:red\nb.example',
    'These are the hosts that we saw in March, TLP:RED.\na.example',
  ])('is found in %j', async (text) => {
    expect(reportOf(await readContent('a.csv', text)).tlp).toBe('RED');
  });

  it.each([
    ['Indicator;TLP\na.example;GREEN\nb.example;Rot', /^line 3: "Rot" is not a TLP label/],
    ['Indicator,Comment,TLP\na.example,lure, first,RED', /^line 2: the row has 4 cells/],
  ])('is not lost from %j', async (text, problem) => {
    const { records, problems } = await readContent('a.csv', text);
    expect([records, problems[0]]).toEqual([[], expect.stringMatching(problem)]);
  });
});

it('says once which date and confidence it cannot read, and keeps the indicators', async () => {
  const reading = await readContent(
    'a.csv',
    'Indicator;Date;Confidence;Malware\na.example;14-Okt-99;Hoch;Tin\nb.example;15-Okt-99;Hoch;TIN',
  );
  expect(reading.problems).toEqual([
    expect.stringMatching(/^line 2: the confidence "Hoch"/),
    expect.stringMatching(/^line 2: "14-Okt-99" is not a date/),
  ]);
  expect([valuesOf(reading), reportOf(reading).tags]).toEqual([
    ['a.example', 'b.example'],
    ['Tin'],
  ]);
});
