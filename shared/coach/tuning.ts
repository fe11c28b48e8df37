// Every number that a grade rests on, with its reason. docs/coach.md has what each rule was found to do.
import { type PlayStyle, WEIGHTS, type Weights } from '../bot/weights';
import changes from './weights.json' with { type: 'json' };

/** The least loss of each grade but the first. A loss is value in the search, divided by `MISTAKE_VALUE`. */
export const LOSS = { good: 0.05, inaccuracy: 0.4, mistake: 1, blunder: 2, most: 10 };

export const MISTAKE_VALUE: Readonly<Record<PlayStyle | 'quads', number>> = {
  classic: 350,
  rescue: 600,
  sprint: 350,
  quads: 350,
  dig: 500,
  score: 460,
  attack: 460,
  defence: 560,
};

export const SEARCH = {
  width: 110,
  /** A player cannot be counted on to mend a board as the bot would, so each board on the way counts for this percentage of the last. */
  onTheWay: 20,
  /** A placement that the shared beam keeps this close to the best needs no beam of its own. */
  close: 0.25,
  /** With fewer cells on the board, any stack is the start of some opener. */
  openerCells: 16,
};

/** The bot sprints on a low stack, which takes no fewer pieces than a higher one. */
export const SPRINT_WEIGHTS: Weights = { ...WEIGHTS.sprint, ...changes.anyHeight };
/** Clean stacking beside a well of any depth, in any column. */
export const QUAD_WEIGHTS: Weights = { ...WEIGHTS.sprint, ...changes.quads };
/** Under garbage, and without T-spins, plain clears are what keeps a player alive. */
export const PLAIN_DEFENCE_WEIGHTS: Weights = { ...WEIGHTS.defence, ...changes.noSpins };
/** For the last pieces of a race, where only lines count. */
export const FINISHING_WEIGHTS: Weights = { ...QUAD_WEIGHTS, ...changes.finishing };

/** In pieces after the one that is graded. */
export const WITHIN = {
  /** Four bags. Few set-ups stand longer. */
  setUp: 28,
  /** A cover that is gone by then was planned, as in a skim or a tuck. */
  skim: 2,
  /** Whoever takes one pay-off by then has not missed another, but chosen. */
  otherPayoff: 3,
  /** An overhang of one cell with a pay-off so soon after it was part of the plan, or did no harm. */
  payoff: 6,
  /** A hole that is dug out by then was not blocked. */
  dig: 5,
  /** A piece beside a T-spin that comes later than this was hardly placed for it. */
  spin: 7,
  /** Four rows, and one piece to spare. */
  perfectClear: 10,
  /** A perfect clear that is further away does not stand ready. */
  readyClear: 2,
};

export const HARM = {
  /** The search counts on mending a hole with just the pieces in view, so plain harm needs less loss than a mistake begins at. */
  leastLoss: 0.7,
  /** Harm that people also do on purpose: an overhang in a match, or cells over a hole that is covered already in Dig. */
  leastLossIfDoubtful: 1.2,
  /** A blunder buries so many cells. An overhang that is made for a spin or a tuck covers fewer. */
  blunderCells: 3,
  /** A clear often leaves a cover behind, and is worth one of up to so many cells. */
  earnedByClear: 5,
  /** With fewer cells down, such an overhang may belong to an opener that is in no book. */
  openingCells: 28,
  /** A lid of up to so many cells comes off with a clear or two, and so many more on it are felt. */
  lid: { thin: 3, added: 2 },
};

/** With the stack and the waiting garbage over this share of the well, any clear is welcome. */
export const HIGH_STACK = 0.6;

/** The least difference between two lines that is worth a sentence. */
export const NOTICED = { towerRows: 2, cancelledRows: 2, roughness: 5, holeDepth: 4, attack: 3, dugRows: 2 };

/** So many pieces without a T-spin, or so many rows that wait for an I, show a player who stacks for quads. */
export const QUAD_STYLE = { pieces: 21, rows: 3 };

/** A piece is quick within this time, and within this multiple of the player's median. */
export const QUICK = { ms: 1000, ofUsual: 1.5 };
