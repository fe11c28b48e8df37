import type { Goal, Situation } from '../engine/situation';
import { countBits, holesOf, parseColumns } from './columns';
import tuned from './weights.json' with { type: 'json' };

/** What each feature is worth. `shared/kernel` defines them. */
export type Weights = Readonly<typeof tuned.attack>;

/** One set of weights for each goal, and one for a Classic board in trouble. */
type Style = Goal | 'rescue';
/** And one more, for a match once garbage has come. */
export type PlayStyle = Style | 'defence';
/** The bot has a set of its own for League, where any spin keeps a chain alive and a long chain is a weapon. */
export type WeightSet = PlayStyle | 'league';

/** tools/bot/tune.ts rewrites these. */
export const WEIGHTS: Readonly<Record<WeightSet, Weights>> = tuned;

const RESCUE_HEIGHT = 8;
const RESCUE_HOLES = 2;

/** Classic has no bag, so an I may never come: the bot waits for fours only while the board is low and clean. */
function styleOf({ rules, goal, board }: Situation): Style {
  if (goal !== 'classic') return goal;
  const holes = parseColumns(rules, board).reduce((sum, column) => sum + countBits(holesOf(column)), 0);
  return board.length >= RESCUE_HEIGHT || holes >= RESCUE_HOLES ? 'rescue' : goal;
}

/** The weights that the coach advises by. Garbage comes in bursts, so once any has come it keeps room for more. */
export function playStyleOf(situation: Situation): PlayStyle {
  const { goal, incoming, board } = situation;
  const isUnderFire = goal === 'attack' && (incoming > 0 || board.some((row) => row.includes('X')));
  return isUnderFire ? 'defence' : styleOf(situation);
}

/** The weights that the bot plays by. */
export function weightSetOf(situation: Situation): WeightSet {
  return situation.goal === 'attack' && situation.rules.spins.anyPiece ? 'league' : playStyleOf(situation);
}
