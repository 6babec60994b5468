import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Job } from './readApart';

// The process that reads one upload. A thread does the reading, so that this one is free to watch
// the memory: a heap limit would miss the buffers that a compressed stream unpacks into.

const WATCH_EVERY_MS = 20;

// An ordinary exit would wait for the thread.
const end = (): void => void process.kill(process.pid, 'SIGKILL');

function supervise({ upload, megabytes }: Job): void {
  const answer = (reply: object | 'outOfMemory'): void => void process.send?.(reply, end);
  const worker = new Worker(new URL(import.meta.url), {
    workerData: upload,
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
  worker.once('message', answer);
  worker.once('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    answer('outOfMemory');
  });
  setInterval(() => {
    if (process.memoryUsage.rss() > megabytes * 1024 * 1024) answer('outOfMemory');
  }, WATCH_EVERY_MS);
}

if (isMainThread) {
  process.once('message', supervise);
  process.once('disconnect', end);
} else {
  const { readUpload } = await import('./readUpload');
  parentPort?.postMessage(await readUpload(workerData as Job['upload']));
}
