import { createColumns, parseColumns } from '../../shared/bot/columns';
import { applyMove } from '../../shared/bot/moves';
import { type Budget, think } from '../../shared/bot/search';
import { geometryOf, moveOf } from '../../shared/bot/shapes';
import { reviewPlacement } from '../../shared/coach';
import { questionAt } from '../../shared/coach/context';
import { recordOf } from '../../shared/coach/game-record';
import { profileOf } from '../../shared/coach/profile';
import { type Grade, isAtLeast, type Verdict } from '../../shared/coach/verdict';
import type { Placement } from '../../shared/engine/piece';
import { randomAt, STREAMS } from '../../shared/engine/random';
import type { Goal, Situation } from '../../shared/engine/situation';
import type { Turn } from '../../shared/engine/turn';
import { finish } from '../../shared/work';
import { turnsOfCase } from '../headless/review';
import { recordGame } from './styles';

/** The label of a placement that was not planted. */
const SOUND = 'sound';

/** A piece without a label is not graded. */
export interface LabelledGame {
  readonly turns: readonly Turn[];
  readonly labels: readonly (string | undefined)[];
}

export interface LabelledCase {
  readonly planted?: readonly { readonly index: number; readonly kind: string }[];
  readonly setup?: number;
  readonly perfectClear?: boolean;
}

/** Of the placements with one label, the shares that got at least each grade. */
export interface Shares {
  readonly count: number;
  readonly inaccuracy: number;
  readonly mistake: number;
  /** The share of games in which one of them is a mistake. */
  readonly games: number;
}

const PIECES = 40;
const PLANT_AT = [12, 24, 36];
/** Weaker than the review's own search, so that the two often disagree. */
const PLAYER: Budget = { width: 12, depth: 4 };
const CLASSIC_PLAYER: Budget = { width: 6, depth: 2 };
const BURIED_CELLS = 3;
const TOWER_ROWS = 3;

export function labelCase(game: LabelledCase): LabelledGame {
  const { planted, setup = 0, perfectClear } = game;
  const turns = turnsOfCase(game);
  const labelAt = (index: number): string | undefined => {
    if (planted) return planted.find((each) => each.index === index)?.kind ?? SOUND;
    return index >= setup ? undefined : perfectClear ? 'perfect clear' : 'opener';
  };
  return { turns, labels: turns.map((_, index) => labelAt(index)) };
}

export function withoutSound({ turns, labels }: LabelledGame): LabelledGame {
  return { turns, labels: labels.map((label) => (label === SOUND ? undefined : label)) };
}

/** The placements that bury three or more cells, or that bury none and raise the stack by three or more rows. */
function badPlacements(situation: Situation, ranked: readonly Placement[], label: string): Placement[] {
  const geometry = geometryOf(situation.rules);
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
export function plantGame(goal: Goal, seed: number, plantAt = PLANT_AT, player = PLAYER): LabelledGame {
  const labels: string[] = [];
  let planted = 0;
  const turns = recordGame(goal, seed, PIECES, (situation, index) => {
    const ranked = think(situation, goal === 'classic' ? CLASSIC_PLAYER : player);
    const label = plantAt.length === 1 || (seed + planted) % 2 === 0 ? 'buries' : 'tower';
    const choices = index >= (plantAt[planted] ?? Infinity) ? badPlacements(situation, ranked, label) : [];
    const bad = choices[randomAt(seed, STREAMS.bot, planted, choices.length)];
    if (bad) planted++;
    labels.push(bad ? label : SOUND);
    return bad ?? ranked[0];
  });
  return { turns, labels: labels.slice(0, turns.length) };
}

export function sharesByLabel(games: readonly LabelledGame[]): Record<string, Shares> {
  const graded = games.flatMap(({ turns, labels }, game) => {
    const record = finish(recordOf([turns]));
    return labels.flatMap((label, index) =>
      label ? [{ game, label, ...reviewPlacement(...questionAt(record, index)) }] : [],
    );
  });
  const sharesOf = (label: string): Shares => {
    const own = graded.filter((each) => each.label === label);
    const atLeast = (severity: Grade): typeof own => own.filter(({ grade }: Verdict) => isAtLeast(grade, severity));
    const gamesOf = (some: typeof own): number => new Set(some.map(({ game }) => game)).size;
    const faults = atLeast('inaccuracy');
    return {
      count: own.length,
      inaccuracy: faults.length / own.length,
      mistake: atLeast('mistake').length / own.length,
      games: gamesOf(atLeast('mistake')) / gamesOf(own),
    };
  };
  return Object.fromEntries([...new Set(graded.map(({ label }) => label))].map((label) => [label, sharesOf(label)]));
}
