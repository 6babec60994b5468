import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../../../testing/feeds';
import { readFrom } from '../../../testing/readFiles';

describe.skipIf(lacksFeeds)('published indicator lists', () => {
  it('F27: rows of each type', async () => {
    const facts: { id: string; file: string; value: { rows: object } }[] = JSON.parse(
      readFileSync(feedPath('facts.json'), 'utf8'),
    );
    const { file, value } = facts.find(({ id }) => id === 'F27')!;
    const { iocs } = await readFrom(feedPath(), file);
    const count = (type: string): number => iocs.filter((ioc) => ioc.type === type).length;
    expect({ ipaddress: count('ipv4'), file: count('sha256'), hostname: count('domain') }).toEqual(
      value.rows,
    );
  });

  it("are all read, but for two XML files and the publishers' five misspelt values", async () => {
    const reading = await readFrom(feedPath(), 'ioc-lists');
    expect(new Set(Object.values(reading.formats))).toEqual(new Set(['IOC list']));
    expect(reading.of('report')).toHaveLength(178);
    expect(Object.values(reading.skipped)).toEqual(Array(2).fill(expect.stringMatching(/^XML/)));
    expect(reading.problems).toEqual(Array(5).fill(expect.stringMatching(/^line \d+: not an? /)));
    expect(reading.iocs.filter(({ isBenign }) => isBenign)).toHaveLength(1247);
  });
});
