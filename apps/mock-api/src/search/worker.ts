import { parentPort, workerData } from 'node:worker_threads';
import { codeOf } from '../import/files/failure';
import { Refusal } from '../refusal';
import type { SearchRequest } from './engine';
import type { WorkerReply } from './searchThread';
import { SqliteEngine } from './sqlite/sqliteEngine';

const engine = new SqliteEngine(String(workerData));

async function answer(request: SearchRequest): Promise<WorkerReply> {
  try {
    return { result: await engine.search(request) };
  } catch (error) {
    return error instanceof Refusal
      ? { refusal: { code: error.code, wording: error.wording } }
      : {
          fault: error instanceof Error ? String(error.stack) : String(error),
          code: codeOf(error),
        };
  }
}

parentPort?.on('message', (request: SearchRequest | 'close') => {
  if (request === 'close') void engine.close().then(() => parentPort?.close());
  else void answer(request).then((reply) => parentPort?.postMessage(reply));
});
