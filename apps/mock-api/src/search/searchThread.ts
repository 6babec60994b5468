import { Worker } from 'node:worker_threads';
import type { Message } from '../i18n/message';
import { Refusal, type RefusalCode } from '../refusal';
import type { SearchRequest, SearchResult } from './engine';

export type WorkerReply =
  | { readonly result: SearchResult }
  | { readonly refusal: { readonly code: RefusalCode; readonly wording: Message } }
  | { readonly fault: string; readonly code: string };

/** One `worker.ts`, which takes one search at a time. */
export class SearchThread {
  isAlive = true;
  private readonly worker: Worker;
  private readonly ended: Promise<void>;
  private pending?: { resolve(result: SearchResult): void; reject(error: unknown): void };

  constructor(script: URL, file: string) {
    this.worker = new Worker(script, { workerData: file });
    const die = (error: unknown): void => {
      this.isAlive = false;
      this.pending?.reject(error);
    };
    this.worker.on('error', die);
    this.worker.on('message', (reply: WorkerReply) => this.settle(reply));
    this.ended = new Promise((resolve) =>
      this.worker.once('exit', () => resolve(die(new Error('The search thread has ended.')))),
    );
  }

  search(request: SearchRequest): Promise<SearchResult> {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.worker.postMessage(request);
    });
  }

  /** It is asked, because terminating a thread inside SQLite can abort the whole process. */
  close(): Promise<void> {
    this.worker.postMessage('close');
    return this.ended;
  }

  private settle(reply: WorkerReply): void {
    if ('result' in reply) return this.pending?.resolve(reply.result);
    this.pending?.reject(
      'fault' in reply
        ? Object.assign(new Error(reply.fault), { code: reply.code })
        : new Refusal(reply.refusal.code, reply.refusal.wording),
    );
  }
}
