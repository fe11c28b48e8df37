export const THEMES = ['t-spin', 'perfect-clear', 'combo', 'downstack'] as const;
export type Theme = (typeof THEMES)[number];

/** A puzzle's difficulty is how many pieces have to be seen through. */
export const PUZZLE_PIECES = { fewest: 2, most: 6 };

export const FIRST_RATING = 800;
const RATING_PER_PIECE = 250;
/** How far one puzzle can move a rating. */
const STAKE = 60;

const ratingOf = (difficulty: number): number => FIRST_RATING + (difficulty - PUZZLE_PIECES.fewest) * RATING_PER_PIECE;

/** `luck` is from 0 to 1, and decides between the two difficulties that a rating lies between. */
export function difficultyFor(rating: number, luck: number): number {
  const pieces = PUZZLE_PIECES.fewest + Math.floor((rating - FIRST_RATING) / RATING_PER_PIECE + luck);
  return Math.min(PUZZLE_PIECES.most, Math.max(PUZZLE_PIECES.fewest, pieces));
}

/** Elo's rule. `credit` is 1 for a solve, a half for one with a hint, and 0 otherwise. */
export function ratingAfter(rating: number, difficulty: number, credit: number): number {
  const expected = 1 / (1 + 10 ** ((ratingOf(difficulty) - rating) / 400));
  return Math.max(0, Math.round(rating + STAKE * (credit - expected)));
}
