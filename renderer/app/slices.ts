import type { Clock } from '../../shared/session/clock';
import type { Work } from '../../shared/work';

/** Under a frame, so that no key waits longer than that. */
const SLICE_MS = 10;

/** Runs long work on the page without blocking it. Rejects with what the work throws, or once `signal` aborts. */
export async function inSlices<Result>(clock: Clock, work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  for (let until = clock.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (clock.now() < until) continue;
    await new Promise<void>((resolve) => clock.after(0, resolve));
    signal?.throwIfAborted();
    until = clock.now() + SLICE_MS;
  }
}
