/** How far a round of a match has come. League's rules, and the rival's attacks, depend on it. */
export interface Phase {
  /** From the round's start to its last lock. */
  readonly ms: number;
  readonly pieces: number;
  /** The player's rows that were left after cancelling. */
  readonly sent: number;
  /** The rival's rows that have been cancelled, crossed in flight, or have risen. */
  readonly spent: number;
}

export const ROUND_START: Phase = { ms: 0, pieces: 0, sent: 0, spent: 0 };
