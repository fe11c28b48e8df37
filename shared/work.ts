/** A long job. It yields wherever it may be interrupted, so that the page can run it a slice at a time. It may yield the share that is done. */
export type Work<Result = void> = Generator<number | undefined, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
