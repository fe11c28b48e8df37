import { createColumns, parseColumns } from '../../shared/bot/columns';
import { profileOf } from '../../shared/bot/profile';
import { reviewPlacement } from '../../shared/bot/review';
import { type Budget, think } from '../../shared/bot/search';
import { applyMove, GEOMETRY, moveOf } from '../../shared/bot/shapes';
import type { Goal, Placement, Situation } from '../../shared/bot/situation';
import { type Grade, isAtLeast } from '../../shared/bot/verdict';
import { randomAt, STREAMS } from '../../shared/engine/random';
import { type Decision, decisionsOf } from '../headless/review';
import { playSolo } from './selfplay';

/** The label of a placement that was not planted. */
export const SOUND = 'sound';

export interface Labelled extends Decision {
  readonly label: string;
}

export interface PlantedCase {
  readonly planted: readonly { readonly index: number; readonly kind: string }[];
}

/** Of the placements with one label, the shares that got at least each grade. */
export interface Shares {
  readonly count: number;
  readonly inaccuracy: number;
  readonly mistake: number;
}

const PIECES = 40;
const PLANT_AT = [12, 24, 36];
/** Weaker than the review's own search, so that the two often disagree. */
const PLAYER: Budget = { width: 12, depth: 4 };
const CLASSIC_PLAYER: Budget = { width: 6, depth: 2 };
const BURIED_CELLS = 3;
const TOWER_ROWS = 3;

export function labelCase(game: PlantedCase): Labelled[] {
  return decisionsOf(game).map((decision, index) => ({
    ...decision,
    label: game.planted.find((planted) => planted.index === index)?.kind ?? SOUND,
  }));
}

/** The placements that bury three or more cells, or that bury none and raise the stack by three or more rows. */
function badPlacements(situation: Situation, ranked: readonly Placement[], label: string): Placement[] {
  const geometry = GEOMETRY[situation.rules];
  const board = parseColumns(geometry.rules, situation.board);
  const before = profileOf(geometry, board);
  const after = createColumns();
  return ranked.filter((placement) => {
    if (applyMove(geometry, board, moveOf(geometry, placement), after) !== 0) return false;
    const { holes, peak } = profileOf(geometry, after);
    if (label === 'buries') return holes - before.holes >= BURIED_CELLS;
    return holes === before.holes && peak - before.peak >= TOWER_ROWS;
  });
}

/** A short game by a modest bot, with a few placements chosen to be bad by their shape alone. */
export function plantGame(goal: Goal, seed: number): Labelled[] {
  const decisions: Labelled[] = [];
  let planted = 0;
  playSolo({ goal, seed, pieces: PIECES }, (situation) => {
    const ranked = think(situation, goal === 'classic' ? CLASSIC_PLAYER : PLAYER);
    const label = (seed + planted) % 2 === 0 ? 'buries' : 'tower';
    const due = decisions.length >= (PLANT_AT[planted] ?? Infinity);
    const choices = due ? badPlacements(situation, ranked, label) : [];
    const bad = choices[randomAt(seed, STREAMS.bot, planted, choices.length)];
    const played = bad ?? ranked[0];
    if (bad) planted++;
    if (played) decisions.push({ situation, played, label: bad ? label : SOUND });
    return played;
  });
  return decisions;
}

export function sharesByLabel(decisions: readonly Labelled[]): Record<string, Shares> {
  const shares: Record<string, Shares> = {};
  for (const label of new Set(decisions.map((decision) => decision.label))) {
    const grades = decisions
      .filter((decision) => decision.label === label)
      .map(({ situation, played }) => reviewPlacement(situation, played).grade);
    const share = (severity: Grade): number =>
      grades.filter((grade) => isAtLeast(grade, severity)).length / grades.length;
    shares[label] = { count: grades.length, inaccuracy: share('inaccuracy'), mistake: share('mistake') };
  }
  return shares;
}
