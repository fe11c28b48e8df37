import type { Cancel, Clock } from '../../../shared/session/clock';
import type { JobRequest, Jobs } from './jobs';

interface Thread {
  post(request: JobRequest): void;
  end(): void;
}
export type Spawn = (onAnswer: (answer: unknown) => void, onDeath: (error: Error) => void) => Thread;

/** A live game's needs, then what the player has just asked for, then long work such as a review. */
const PRIORITIES = ['game', 'request', 'bulk'] as const;

export interface Asking {
  readonly priority?: (typeof PRIORITIES)[number];
  /** Once it aborts, the job is dropped and its promise rejects. */
  readonly signal?: AbortSignal;
}

interface Task extends Asking {
  readonly request: JobRequest;
  tries: number;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

interface PooledWorker {
  readonly thread: Thread;
  task: Task | null;
  /** Stops whatever would end this worker: its idle time, or the cancelling of its job. */
  spare?: Cancel;
}

const MAX_TRIES = 3;
/** An idle worker is ended, to give its memory back. */
const IDLE_MS = 30_000;
/** A cancelled job gets this long to finish, since a new worker is slow until its code is compiled. */
const GRACE_MS = 300;

/** Runs the bot's jobs on workers, which start on demand and are replaced if they die. A job has no time limit. */
export class WorkerPool {
  /** All cores but one, and at least two. */
  readonly size: number;
  private readonly workers = new Set<PooledWorker>();
  private waiting: Task[] = [];

  constructor(
    private readonly spawn: Spawn,
    private readonly clock: Clock,
    cores: number,
  ) {
    this.size = Math.max(2, cores - 1);
  }

  ask<Job extends keyof Jobs>(job: Job, args: Parameters<Jobs[Job]>, asking?: Asking): Promise<ReturnType<Jobs[Job]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...asking, request: { job, args }, tries: 0, resolve: resolve as Task['resolve'], reject });
      this.dispatch();
    });
  }

  /** Starts a worker where a review is one key away, so that its first grade need not wait for that. */
  prepare(): void {
    if (this.workers.size === 0) this.ask('warmUp', [], { priority: 'bulk' }).catch(() => {});
  }

  /** Runs `work` for each item, in order, on all workers at once. An item is taken only when a worker is free for it. */
  async forEach<Item>(items: Iterator<Item>, work: (item: Item) => Promise<void>): Promise<void> {
    const lane = async (): Promise<void> => {
      for (let item = items.next(); !item.done; item = items.next()) await work(item.value);
    };
    await Promise.all(Array.from({ length: this.size }, lane));
  }

  private dispatch(): void {
    for (const { signal, reject } of this.waiting) if (signal?.aborted) reject(signal.reason);
    const urgency = ({ priority = 'request' }: Task): number => PRIORITIES.indexOf(priority);
    this.waiting = this.waiting.filter(({ signal }) => !signal?.aborted).sort((a, b) => urgency(a) - urgency(b));
    while (this.waiting.length > 0) {
      const worker = [...this.workers].find(({ task }) => !task) ?? (this.workers.size < this.size && this.hire());
      if (!worker) return;
      this.assign(worker, this.waiting.shift() as Task);
    }
  }

  private hire(): PooledWorker {
    const thread = this.spawn(
      (answer) => this.finish(worker, answer),
      (error) => this.dismiss(worker, error),
    );
    const worker: PooledWorker = { thread, task: null };
    this.workers.add(worker);
    return worker;
  }

  private assign(worker: PooledWorker, task: Task): void {
    worker.spare?.();
    worker.task = task;
    task.tries++;
    const abort = (): void => {
      task.reject(task.signal?.reason);
      worker.spare = this.clock.after(GRACE_MS, () => this.dismiss(worker));
    };
    task.signal?.addEventListener('abort', abort);
    worker.spare = () => task.signal?.removeEventListener('abort', abort);
    worker.thread.post(task.request);
  }

  private finish(worker: PooledWorker, answer: unknown): void {
    if (!this.workers.has(worker)) return;
    worker.spare?.();
    worker.task?.resolve(answer);
    worker.task = null;
    worker.spare = this.clock.after(IDLE_MS, () => this.dismiss(worker));
    this.dispatch();
  }

  private dismiss(worker: PooledWorker, error?: Error): void {
    if (!this.workers.delete(worker)) return;
    worker.spare?.();
    worker.thread.end();
    if (worker.task && worker.task.tries < MAX_TRIES) this.waiting.unshift(worker.task);
    else worker.task?.reject(error);
    this.dispatch();
  }
}
