export const THEMES = ['stacking', 'downstack', 'combo', 't-spin', 'perfect-clear'] as const;
export type Theme = (typeof THEMES)[number];

export const PUZZLE_PIECES = { fewest: 2, most: 6 };
export const FIRST_RATING = 800;
/** From here on, digs are deep and T-spins take a bag to build. */
export const LONG_RATING = 2000;
/** Below this, a puzzle asks only what the player's lessons have taught. */
export const SHELTERED_RATING = 1000;
/** What each thing that a puzzle asks adds to its rating. */
export const DEMANDS = { piece: 250, garbage: 100, triple: 250, hold: 50, slide: 60, turn: 120 };
/** How far one puzzle can move a rating. The first ones move it far, so that it soon finds its level. */
const STAKE = { first: 360, lessEachTry: 25, least: 60 };

/** Elo's rule. `credit` is from 0 for a failure to 1 for a clean solve. */
export function ratingAfter(
  { rating, tries }: { rating: number; tries: number },
  puzzle: number,
  credit: number,
): number {
  const expected = 1 / (1 + 10 ** ((puzzle - rating) / 400));
  const stake = Math.max(STAKE.least, STAKE.first - STAKE.lessEachTry * tries);
  return Math.max(0, Math.round(rating + stake * (credit - expected)));
}
