import type { Clock } from '../../shared/session/clock';
import type { Work } from '../../shared/work';
import type { Services } from './services';

/** Under a frame, so that no key waits longer than that. */
const SLICE_MS = 10;
/** A shorter wait needs no explaining. */
const SILENT_MS = 300;

/** Runs long work on the page without blocking it. Rejects with what the work throws, or once `signal` aborts. */
export async function inSlices<Result>(
  clock: Clock,
  work: Work<Result>,
  signal?: AbortSignal,
  onSlice?: (share: number) => void,
): Promise<Result> {
  for (let until = clock.now() + SLICE_MS, share = 0; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    share = step.value ?? share;
    if (clock.now() < until) continue;
    onSlice?.(share);
    await new Promise<void>((resolve) => clock.after(0, resolve));
    signal?.throwIfAborted();
    until = clock.now() + SLICE_MS;
  }
}

/** For work that the player waits for. If it takes long, they are shown how far it has come. */
export function withProgress<Result>({ clock, notices }: Services, label: string, work: Work<Result>): Promise<Result> {
  const shownFrom = clock.now() + SILENT_MS;
  return inSlices(clock, work, undefined, (share) => {
    if (clock.now() >= shownFrom) notices.progress.value = { label, share };
  }).finally(() => {
    notices.progress.value = null;
  });
}
