import { rmSync } from 'node:fs';
import { mkdtemp, open } from 'node:fs/promises';
import { join } from 'node:path';

export const SCRATCH_PREFIX = '.farwatch-partial-';
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Lends a private folder on the disk of `parent`, which goes afterwards, or on Ctrl+C. */
export async function withScratch<Result>(
  parent: string,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await mkdtemp(join(parent, SCRATCH_PREFIX));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  const interrupt = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    return await work(scratch);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    remove();
  }
}

/** Makes a file's content, or a folder's names, outlast a power cut. */
export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  try {
    await handle.sync();
  } catch (error) {
    // Some file systems cannot do it for a folder.
    if (!(await handle.stat()).isDirectory()) throw error;
  } finally {
    await handle.close();
  }
}
