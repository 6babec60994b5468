import type { SourceRun } from '@farwatch/domain';
import type { Command } from 'commander';
import { alreadyRunning, claimSource, releaseDeadRuns } from '../modules/sources/claims';
import { listSources, sourceNamed } from '../modules/sources/repository';
import { readSourceSettings } from '../modules/sources/settings';
import { withDataFolder } from './dataFolder';
import { printable } from './importOutput';

function countsOf(run: SourceRun): string {
  return (['added', 'updated', 'unchanged', 'rejected'] as const)
    .map((outcome) => `${run[outcome].toLocaleString('en-US')} ${outcome}`)
    .join(', ');
}

/** A line now and then, since a first load of NVD takes many minutes. */
function progressOf(name: string): (run: SourceRun) => void {
  let last = performance.now();
  return (run) => {
    if (performance.now() - last < 5000) return;
    last = performance.now();
    console.error(`${name}: so far ${countsOf(run)}`);
  };
}

async function sync(names: string[], _options: object, command: Command): Promise<void> {
  const settings = readSourceSettings(process.env);
  const { runSource } = await import('../modules/sources/runSource');
  await withDataFolder(
    command,
    async (installation) => {
      const { db } = installation;
      const sources = names.length > 0 ? [] : await listSources(db);
      for (const name of new Set(names)) sources.push(await sourceNamed(db, name));

      let [failed, rejected] = [0, 0];
      for (const source of sources) {
        const name = source.public_id;
        await releaseDeadRuns(installation);
        const claim = await claimSource(installation, source);
        const options = { onProgress: progressOf(name) };
        const run = claim && (await runSource(installation, claim, settings, options));
        if (run) console.log(`${name}: ${countsOf(run)}`);
        for (const line of run?.rejections ?? []) console.log(`  ${printable(line)}`);
        rejected += run?.rejected ?? 0;
        const error = run ? run.error : alreadyRunning(source).message;
        if (!error) continue;
        failed += 1;
        console.error(`error: ${name}: ${printable(error)}`);
      }
      process.exitCode = failed === sources.length ? 1 : failed + rejected > 0 ? 2 : 0;
    },
    { isBulkLoad: true },
  );
}

export function addSyncCommand(program: Command): void {
  program
    .command('sync')
    .argument('[source...]', "nvd, kev, epss, attack, galaxy or a MISP feed's name (default: all)")
    .description('fetch public sources, from where each left off')
    .action(sync);
}
