import { Refusal } from '../refusal';
import type { SearchEngine, SearchRequest, SearchResult } from './engine';
import { SearchThread } from './searchThread';
import { TIME_LIMIT_MS, tookTooLong } from './timeLimit';

/** Each holds its own copy of the columns. */
const USUAL_THREADS = 2;
/** The rest are started only while slow searches hold the usual ones. */
const MOST_THREADS = 4;
const SLOW_MS = 1000;
/** A thread stops a search by itself, except within one call to SQLite. Its asker waits no longer. */
const GRACE = 1.2;

interface Job {
  readonly request: SearchRequest;
  readonly resolve: (result: SearchResult) => void;
  readonly reject: (error: unknown) => void;
  isSlow: boolean;
}

/** The server's own work counts as one user. */
const userOf = ({ request }: Job): number | undefined => request.asker?.userId;

/** Runs searches off the main thread, so that no user's searches keep another's waiting. */
export class ThreadedEngine implements SearchEngine {
  private idle: SearchThread[] = [];
  private waiting: Job[] = [];
  private readonly running = new Map<Job, Promise<void>>();

  constructor(
    private readonly script: URL,
    private readonly file: string,
    private readonly timeLimitMs = TIME_LIMIT_MS,
  ) {}

  search(request: SearchRequest): Promise<SearchResult> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request, resolve, reject, isSlow: false });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
    await Promise.all(this.idle.splice(0).map((thread) => thread.close()));
  }

  /** A user with no search running goes first. One with a slow search gets no further thread. */
  private next(): Job | undefined {
    const running = [...this.running.keys()];
    const slow = running.filter(({ isSlow }) => isSlow);
    if (running.length >= Math.min(USUAL_THREADS + slow.length, MOST_THREADS)) return undefined;
    const heldFor = (job: Job): Job[] => running.filter((one) => userOf(one) === userOf(job));
    const mayRunBeside = (held: Job[]): boolean => held.length === 1 && !held[0]?.isSlow;
    return (
      this.waiting.find((job) => heldFor(job).length === 0) ??
      (slow.length === 0 ? this.waiting.find((job) => mayRunBeside(heldFor(job))) : undefined)
    );
  }

  private dispatch(): void {
    this.idle = this.idle.filter(({ isAlive }) => isAlive);
    for (let job; (job = this.next());) {
      this.waiting.splice(this.waiting.indexOf(job), 1);
      const thread = this.idle.pop() ?? new SearchThread(this.script, this.file);
      this.running.set(job, this.run(job, thread));
    }
    if (this.running.size > 0) return;
    for (const spare of this.idle.splice(USUAL_THREADS)) void spare.close();
  }

  private async run(job: Job, thread: SearchThread): Promise<void> {
    const slowing = setTimeout(() => {
      job.isSlow = true;
      this.dispatch();
    }, SLOW_MS);
    const overdue =
      job.request.asker &&
      setTimeout(() => this.fail(job, tookTooLong(this.timeLimitMs)), this.timeLimitMs * GRACE);
    const [outcome] = await Promise.allSettled([thread.search(job.request)]);
    if (outcome.status === 'fulfilled') job.resolve(outcome.value);
    else this.fail(job, outcome.reason);
    clearTimeout(slowing);
    clearTimeout(overdue);
    this.running.delete(job);
    this.idle.push(thread);
    this.dispatch();
  }

  /** The rest of a request that is too costly would take as long again for each of its parts. */
  private fail(job: Job, error: unknown): void {
    job.reject(error);
    const { asker } = job.request;
    if (!asker || !(error instanceof Refusal) || error.code !== 'TOO_COSTLY') return;
    for (const other of this.waiting) if (other.request.asker === asker) other.reject(error);
    this.waiting = this.waiting.filter(({ request }) => request.asker !== asker);
  }
}
