import type { JobRequest, Jobs } from './worker';

/** No job takes a tenth of this. A worker that stays silent for so long is taken for dead. */
const PATIENCE_MS = 4000;
const MAX_TRIES = 3;
/** An idle worker is ended, to give its memory back. */
const IDLE_MS = 30_000;

let worker: Worker | undefined;
let idleTimer = 0;
let lastJob: Promise<unknown> = Promise.resolve();

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function post(request: JobRequest, patienceMs: number): Promise<unknown> {
  clearTimeout(idleTimer);
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const current = worker;
  let watchdog = 0;
  return new Promise((resolve, reject) => {
    watchdog = window.setTimeout(() => reject(new Error('the bot did not answer')), patienceMs);
    current.onmessage = ({ data }) => resolve(data);
    current.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`the bot failed: ${event.message}`));
    };
    current.postMessage(request);
  }).finally(() => {
    clearTimeout(watchdog);
    idleTimer = window.setTimeout(endWorker, IDLE_MS);
  });
}

async function attempt(request: JobRequest, tries = 1): Promise<unknown> {
  try {
    return await post(request, PATIENCE_MS * tries);
  } catch (error) {
    endWorker();
    if (tries >= MAX_TRIES) throw error;
    return attempt(request, tries + 1);
  }
}

/** Runs a job in the bot's worker, which is started on demand and replaced if it dies. */
export function ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
  const answer = lastJob.then(() => attempt({ job, args }));
  lastJob = answer.catch(() => {});
  return answer as Promise<ReturnType<Jobs[Job]>>;
}
