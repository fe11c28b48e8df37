// Where a player's own games put them, so that nobody is taught what they already do.

import type { Uses } from '../coach/skills';
import { sumOf } from '../sum';
import type { PathStep } from './path';
import { FIRST_RATING, LONG_RATING } from './themes';

export interface Standing {
  /** The path begins here. */
  readonly step: PathStep;
  /** Of a theme that they have not tried. */
  readonly puzzleRating: number;
}

export const BEGINNER: Standing = { step: 'flat', puzzleRating: FIRST_RATING };

/** About two Sprints. */
const FEWEST_PIECES = 200;
/** The share of pieces that makes a habit. */
const HABITS = { hold: 1 / 20, spin: 1 / 100 };
/** The lowest League player begins with three pieces, and the highest with the long puzzles. */
const LEAGUE = { lowest: 1100, topRating: 24_000 };

/** `leagueRating` is estimated from their imported matches, if they have any. */
export function standingOf(games: readonly Uses[], leagueRating?: number): Standing {
  const pieces = sumOf(games, (uses) => uses.pieces);
  const has = (habit: keyof typeof HABITS): boolean =>
    pieces >= FEWEST_PIECES && sumOf(games, (uses) => uses[habit]) >= HABITS[habit] * pieces;
  if (leagueRating !== undefined) {
    const share = Math.min(1, leagueRating / LEAGUE.topRating);
    const puzzleRating = Math.round(LEAGUE.lowest + share * (LONG_RATING - LEAGUE.lowest));
    return { step: has('spin') ? 'triple' : 'spin', puzzleRating };
  }
  if (has('spin')) return { step: 'backToBack', puzzleRating: 1200 };
  return has('hold') ? { step: 'tuck', puzzleRating: 950 } : BEGINNER;
}
