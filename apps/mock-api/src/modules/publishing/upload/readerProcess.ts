import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { readPacked } from '../../../import/formats/documents/readPacked';
import type { Job } from './readApart';
import { unreadable } from './unreadable';

// The process that reads one upload, or one imported PDF or DOCX. A thread does the reading, so that this one is free to watch
// the memory: a heap limit would miss the buffers that a compressed stream unpacks into.

const WATCH_EVERY_MS = 20;

// An ordinary exit would wait for the thread.
const end = (): void => void process.kill(process.pid, 'SIGKILL');

function supervise({ task, megabytes }: Job): void {
  const answer = (reply: object | 'outOfMemory'): void => void process.send?.(reply, end);
  const worker = new Worker(new URL(import.meta.url), {
    workerData: task,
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
  const task = workerData as Job['task'];
  parentPort?.postMessage(
    await ('format' in task
      ? readPacked({ ...task, bytes: Buffer.from(task.bytes) }).catch(unreadable)
      : (await import('./readUpload')).readUpload(task)),
  );
}
