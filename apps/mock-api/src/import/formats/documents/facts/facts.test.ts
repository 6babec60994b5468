import { describe, expect, it } from 'vitest';
import { readDocument } from '../testing/readDocument';

const FILLER = 'The loader arrives by mail.\n\n'.repeat(10);
const read = async (body: string) => (await readDocument('a.md', `# Kestrelwick\n\n${body}`))!;
const LEGEND = ['RED', 'AMBER', 'GREEN', 'CLEAR']
  .map((label) => `| TLP:${label} | Who may see it |`)
  .join('\n');

describe('the marking', () => {
  it.each([
    ['**TLP:AMBER**\n\nText.', 'AMBER'],
    ['TLP: White', 'CLEAR'],
    ['TLP:AMBER + STRICT', 'AMBER+STRICT'],
    ['Classification: TLP:RED', 'RED'],
    ['| Date | 1 May 2099 |\n| --- | --- |\n| TLP | Green |', 'GREEN'],
    ['TLP:AMBER - Limited disclosure, within your organisation.', 'AMBER'],
    ['TLP:RED not for disclosure\n\nText.', 'RED'],
    ['Prepared for the board under TLP:AMBER.\n\nText.', 'AMBER'],
    [
      `${FILLER}This report is marked TLP:GREEN. Sources may use TLP:RED when it is secret.`,
      'GREEN',
    ],
    [`TLP:GREEN\n\n${FILLER}(TLP:RED) The victim is a bank.\n\n${FILLER}`, 'RED'],
    [`TLP:GREEN\n\n${FILLER}${LEGEND}`, 'GREEN'],
    [`TLP:AMBER\n\n${LEGEND}`, 'AMBER'],
    [`${FILLER}${LEGEND}`, undefined],
    ['TLP:RED information may not be shared. We use TLP:RED for incidents.', undefined],
    ['TLP:RED means that only those present may know.', undefined],
  ])('of %j is %s', async (body, tlp) => {
    expect((await read(body)).tlp).toBe(tlp);
  });

  it('may be part of the title', async () => {
    expect(
      await readDocument('a.md', '# [TLP:RED] Kestrelwick at the bank\n\nText.'),
    ).toMatchObject({ tlp: 'RED', title: '[TLP:RED] Kestrelwick at the bank' });
  });

  it('is never guessed from a label that does not exist', async () => {
    await expect(readDocument('a.md', '---\ntlp: orange\n---\nText.')).rejects.toThrow(
      '"orange" is not a TLP label',
    );
  });
});

describe('indicators', () => {
  it.each([
    ['It calls hxxps://a[.]example/x\\_y and b\\.example.', ['https://a.example/x_y', 'b.example']],
    ['Seen: 192.0.2.]7, my[-]shop.example', ['192.0.2.7', 'my-shop.example']],
    ['It connects to 198.51.100.7 and beacons to c.example.', ['198.51.100.7', 'c.example']],
    ['The file is **0123456789ABCDEF0123456789abcdef**.', ['0123456789abcdef0123456789abcdef']],
    [
      '## Indicators\n\n### Domains\n\n- a.example\n- run.exe\n\n## Advice\n\nAsk help.example.',
      ['a.example'],
    ],
    [
      '## IOCs\n\n[b.example](https://b.example) ![x](https://img.example/a.png) https://www.cisa.gov/x',
      [],
    ],
    [
      '## IOCs\n\n```\nhttps://a.example/x\n```\n\n## References\n\nhttps://blog.example/post',
      ['https://a.example/x'],
    ],
    ['Read https://vendor.example/advisory or write to help@vendor.example.', []],
    ['Upgrade from 9.1.14.4, then ping 10.0.0.1 and 8.8.8.8.', []],
    ['It reads `C:\\Users\\me\\.aws\\credentials` and setup.zip.', []],
  ])('of %j are %j', async (body, iocs) => {
    expect((await read(body)).iocs).toEqual(iocs);
  });
});

describe('the title and id', () => {
  it.each([
    [
      'TLP:GREEN\n\n# Threat Report\n\n## Kestrelwick returns\n\nText.',
      'Kestrelwick returns',
      undefined,
    ],
    ['# Kestrelwick\n\nReport ID: KW/17\n\nText.', 'Kestrelwick', 'KW/17'],
    ['# AA99-001A: Kestrelwick\n\nText.', 'AA99-001A: Kestrelwick', 'AA99-001A'],
    ['# Our view of AA99-001A today\n\nText.', 'Our view of AA99-001A today', undefined],
    ['# Gateway flaw - CVE-2099-1001\n\nText.', 'Gateway flaw - CVE-2099-1001', undefined],
    ['## Overview\n\nText.\n\n## Tools\n\nText.', 'Night Heron: Overview', undefined],
  ])('of %j are %s and %s', async (text, title, reportId) => {
    expect(await readDocument('night_heron.md', text)).toMatchObject({ title, reportId });
  });
});
