import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Message } from '../i18n/message';
import { Refusal, type RefusalCode } from '../refusal';
import type { SearchEngine, SearchRequest, SearchResult } from './engine';

export type WorkerReply =
  | { readonly result: SearchResult }
  | { readonly refusal: { readonly code: RefusalCode; readonly wording: Message } }
  | { readonly fault: string };

/** With two, one slow search leaves the other free. Each holds its own copy of the columns. */
const THREADS = 2;

/** Runs searches off the main thread. */
export class ThreadedEngine implements SearchEngine {
  /** Null is a place for a thread that has not been needed yet, or has died. */
  private readonly idle: (Worker | null)[] = Array.from({ length: THREADS }, () => null);
  private readonly waiting: ((worker: Worker | null) => void)[] = [];

  constructor(
    private readonly script: URL,
    private readonly file: string,
  ) {}

  async search(request: SearchRequest): Promise<SearchResult> {
    const worker = (await this.take()) ?? new Worker(this.script, { workerData: this.file });
    worker.postMessage(request);
    const [reply] = (await once(worker, 'message').catch((error: unknown) => {
      this.release(null);
      throw error;
    })) as [WorkerReply];
    this.release(worker);
    if ('result' in reply) return reply.result;
    throw 'fault' in reply
      ? new Error(reply.fault)
      : new Refusal(reply.refusal.code, reply.refusal.wording);
  }

  async close(): Promise<void> {
    for (let count = 0; count < THREADS; count++) {
      const worker = await this.take();
      worker?.postMessage('close');
      if (worker) await once(worker, 'exit');
    }
  }

  private async take(): Promise<Worker | null> {
    if (this.idle.length > 0) return this.idle.pop() ?? null;
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private release(worker: Worker | null): void {
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
  }
}
