import type { Goal } from './situation';
import tuned from './weights.json';

/** What each feature is worth. `evaluate.ts` defines those of a board, and `lookahead.ts` those of a move. */
export type Weights = Readonly<typeof tuned.attack>;

/** Written by tools/bot/tune.ts. */
export const WEIGHTS: Readonly<Record<Goal, Weights>> = tuned;
