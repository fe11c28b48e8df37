export type Cancel = () => void;

/** The wall clock, handed in so that tests and the headless command can be its master. */
export interface Clock {
  /** Milliseconds, from any origin. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}
