import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../refusal';
import type { SearchRequest } from './engine';
import { SqliteEngine } from './sqlite/sqliteEngine';
import type { WorkerReply } from './threadedEngine';

const engine = new SqliteEngine(String(workerData));

async function answer(request: SearchRequest): Promise<WorkerReply> {
  try {
    return { result: await engine.search(request) };
  } catch (error) {
    return error instanceof Refusal
      ? { refusal: { code: error.code, wording: error.wording } }
      : { fault: error instanceof Error ? String(error.stack) : String(error) };
  }
}

parentPort?.on('message', (request: SearchRequest | 'close') => {
  if (request === 'close') void engine.close().then(() => parentPort?.close());
  else void answer(request).then((reply) => parentPort?.postMessage(reply));
});
