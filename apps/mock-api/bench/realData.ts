import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ImportSummary } from '../src/import/runImport';
import { timeClicks } from './browser';
import { addAnalyst, ANALYST, farwatch, megabytesIn, serve, type Server } from './command';
import { timeDashboard } from './dashboard';
import { FEDERATED } from './queries';
import { printTimings, time } from './timing';

const TYPED_TERMS = [
  ...['log4j', 'Fancy Bear', 'ransomware', 'phishing', 'microsoft', 'remote code execution', 'the'],
  ...['vulnerability', 'cobalt strike', '"supply chain"', 'T1059.001', 'C++', 'citrix OR ivanti'],
  ...[
    '(apache OR nginx) AND NOT windows',
    'exploit*',
    '*shell',
    'sector:government',
    'cvss_score:>=9',
  ],
  ...[
    'vendor:cisco AND kev:true',
    'CVE-2021-*',
    'sql injection',
    'buffer overflow',
    'china',
    'vpn',
  ],
];
const TERMS_OF_EACH_KIND = 50;

interface Sampled {
  dossiers: { content: { primaryName: string; aliases: string[] }[] };
  cves: { cves: { cveId: string; vendors: { parsedVendor: string }[] }[] };
  reports: { content: { id: string; title: string; iocCount: number }[] };
}

/** Names, ids and indicators from the data itself, so that none has to be written down here. */
async function termsFromData({ ask }: Server): Promise<string[]> {
  const size = `size: ${TERMS_OF_EACH_KIND}`;
  const { dossiers, cves, reports } = (await ask(`{
    dossiers(${size}) { content { primaryName aliases } }
    cves(search: "kev:true", ${size}) { cves { cveId vendors { parsedVendor } } }
    reports(searchTerm: "ioc:*", ${size}) { content { id title iocCount } }
  }`)) as Sampled;
  const iocs: string[] = [];
  for (const { id } of reports.content) {
    const { reportDetail } = (await ask(`{ reportDetail(id: "${id}") { iocs { value } } }`)) as {
      reportDetail: { iocs: { value: string }[] };
    };
    iocs.push(...reportDetail.iocs.slice(0, 1).map(({ value }) => JSON.stringify(value)));
  }
  const wordsOf = (text: string): string =>
    (text.match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 3).join(' ').toLowerCase();
  return [
    ...iocs,
    ...dossiers.content.map(({ primaryName, aliases }) => wordsOf(aliases.at(-1) ?? primaryName)),
    ...cves.cves.flatMap(({ cveId, vendors }) => [
      cveId,
      wordsOf(vendors[0]?.parsedVendor ?? cveId),
    ]),
    ...reports.content.map(({ title }) => wordsOf(title)),
  ];
}

export async function benchRealData(
  workFolder: string,
  feeds: string,
  reuse: boolean,
): Promise<void> {
  console.log('## Real data\n');
  if (!existsSync(feeds))
    return console.log(`Skipped: ${feeds} is absent. Name a folder of feed files with --feeds.\n`);
  const folder = join(workFolder, 'real');
  if (!reuse || !existsSync(folder)) {
    rmSync(folder, { recursive: true, force: true });
    const { output, seconds, cpuSeconds, peakMegabytes } = farwatch(folder, [
      'import',
      feeds,
      '--json',
    ]);
    const { files, added, indicators, rejectedCount } = JSON.parse(output) as ImportSummary;
    console.log(
      `Import: ${files} files, ${added} records, ${indicators} indicators, ${rejectedCount} rejected.`,
    );
    console.log(
      `It took ${seconds.toFixed(0)} s (${cpuSeconds.toFixed(0)} s of CPU) and ${peakMegabytes.toFixed(0)} MB at its peak. On disk: ${megabytesIn(folder).toFixed(0)} MB.`,
    );
    farwatch(folder, ['org', 'add', 'Bench', '--domain', 'bench.example']);
    addAnalyst(folder, 'Bench');
  }

  const server = await serve(folder);
  const terms = [...new Set([...TYPED_TERMS, ...(await termsFromData(server))])];
  const federated = await time('Federated search, each term once', terms.length, (index) =>
    server.ask(FEDERATED, {
      term: terms[index] ?? `warming ${TYPED_TERMS[index - terms.length]?.slice(0, 2)}*`,
    }),
  );
  printTimings([
    federated,
    await timeDashboard(server.url, ANALYST),
    ...(await timeClicks(server.url)),
  ]);
  await server.stop();
}
