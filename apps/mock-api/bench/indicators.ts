import { exactValuesIn, extractIndicators } from '@farwatch/domain';
import type { Server } from './command';
import { corpusSize, iocAt } from './corpus';
import { IOCS } from './queries';
import { printTimings, time } from './timing';

const KILOBYTES = [256, 512, 1024, 2048, 4096];

/** Each is repeated. All but the first aim at one of the scanner's loops or patterns. */
const TEXTS: Readonly<Record<string, string>> = {
  'A proxy log': '2026-06-01T10:00:00Z 192.0.2.7 GET https://a.example/x?y=1 200 "curl/8.1.2"\n',
  'One endless word': 'a',
  'One endless name': 'a.',
  'Digits and dots': '1.',
  Colons: '2001:',
  'At signs': 'a@a.',
  'Nested schemes': 'http://a.example/(',
  'Paths that are no URLs': 'user.name/',
  'Defanging marks': 'a[.]',
  'Open brackets and quotes': '["(',
  Spaces: ' ',
};

/** The best of three, in milliseconds. */
function timeExtraction(text: string): number {
  const once = (): number => {
    const started = performance.now();
    extractIndicators(text);
    for (const values = exactValuesIn(text); !values.next().done;);
    return performance.now() - started;
  };
  return Math.min(once(), once(), once());
}

/** Linear time shows as each column being about twice the last. */
export function printExtractionTimes(sizes: readonly number[] = KILOBYTES): void {
  console.log(`| Extraction, ms | ${sizes.map((size) => `${size} KB`).join(' | ')} |`);
  console.log(`| --- |${' ---: |'.repeat(sizes.length)}`);
  for (const [name, piece] of Object.entries(TEXTS)) {
    const times = sizes.map((size) => timeExtraction(''.padEnd(size * 1024, piece)).toFixed(0));
    console.log(`| ${name} | ${times.join(' | ')} |`);
  }
  console.log();
}

export async function benchIndicators({ ask }: Server, scale: number): Promise<void> {
  const { iocs } = corpusSize(scale);
  const lookUp = (name: string, valueAt: (index: number) => string) => {
    // Made beforehand, as the hashes among them take time.
    const texts = Array.from({ length: 15 }, (_, run) =>
      Array.from({ length: 10_000 }, (_, at) => valueAt(run * 10_000 + at)).join('\n'),
    );
    return time(name, 10, (run) => ask(IOCS, { text: texts[run % texts.length] }));
  };
  const group = (number: number): string => (number & 0xffff).toString(16);
  printTimings([
    await lookUp('10,000 IOCs', (index) => iocAt((index * 7919) % (iocs * 2)).original),
    await lookUp('10,000 IPv6 addresses', (index) => `2001:db8:1000:${group(index)}::5`),
  ]);
  printExtractionTimes();
}
