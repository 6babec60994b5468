import { pathToFileURL } from 'node:url';
import { afterEach, expect, it, vi } from 'vitest';
import { ThreadedEngine } from '../search/threadedEngine';
import { fileOf } from './testing/rig';

// A thread that stays inside one call until its gate opens, as one inside SQLite does.
const WORKER = fileOf(
  'worker.mjs',
  `import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', (request) => {
    if (request === 'close') return parentPort.close();
    if (request.dies) process.exit(1);
    if (request.gate) {
      Atomics.add(request.gate, 1, 1);
      Atomics.wait(request.gate, 0, 0);
    }
    parentPort.postMessage({ result: threadId });
  });`,
);

let engine: ThreadedEngine, gate: Int32Array;
function startEngine(timeLimitMs = 600_000): void {
  engine = new ThreadedEngine(pathToFileURL(WORKER), '', timeLimitMs);
  gate = new Int32Array(new SharedArrayBuffer(8));
}
function open(): void {
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
}
const entered = (count: number) => vi.waitUntil(() => Atomics.load(gate, 1) >= count, 30_000);
afterEach(() => {
  open();
  return engine.close();
});

it('answers a third user while two others have many searches stuck', async () => {
  startEngine();
  const stuck = [1, 1, 1, 1, 2, 2, 2, 2].map((userId) =>
    engine.search({ gate, asker: { userId } }),
  );
  await entered(3);
  await engine.search({ asker: { userId: 3 } });
  expect(Atomics.load(gate, 1)).toBe(3);
  open();
  expect(await Promise.all(stuck)).toHaveLength(8);
});

it("refuses a request whose thread is stuck, its waiting parts too, but lets the server's own work finish", async () => {
  startEngine(50);
  const own = engine.search({ gate });
  const asker = { userId: 1 };
  const parts = await Promise.allSettled([1, 2, 3].map(() => engine.search({ gate, asker })));
  expect(parts.map(({ reason }) => reason.code)).toEqual(Array(3).fill('TOO_COSTLY'));
  open();
  expect(await own).toBeTypeOf('number');
  await engine.close();
  expect(Atomics.load(gate, 1)).toBe(2);
});

it('replaces a thread that dies', async () => {
  startEngine();
  const first = await engine.search({});
  await expect(engine.search({ dies: true })).rejects.toThrow('The search thread has ended.');
  expect(await engine.search({})).not.toBe(first);
});
