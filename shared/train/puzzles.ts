import { isInAnyReach, routeOf } from '../bot/reach';
import { profileIn } from '../coach/profile';
import type { Step } from '../engine/play';
import { playLine } from '../engine/play';
import { randomAt, STREAMS } from '../engine/random';
import type { MissedChance } from '../records/drills';
import type { RulesId } from '../rules/ruleset';
import { sumOf } from '../sum';
import type { Aim, Challenge } from './challenge';
import { challengeUnder, holesIn, layoutWith, outcomeOf, startOf } from './challenge';
import type { Technique } from './correction';
import { techniqueOf } from './correction';
import type { Ask, Dice } from './puzzle-games';
import { deepDig, gameFor } from './puzzle-games';
import type { Theme } from './themes';
import { DEMANDS, FIRST_RATING, LONG_RATING, PUZZLE_PIECES, SHELTERED_RATING } from './themes';
import { takesMoreThan } from './ways';

export interface Puzzle extends Challenge {
  readonly rating: number;
}

/** What lessons have taught, of the things that a first puzzle might ask. */
export type Taught = Readonly<Record<'hold' | 'slide', boolean>>;

const COMBO_CLEARS = 4;
const SHARES = { garbage: 3, triple: 8 };
/** After so many games without a puzzle that is sure to have no shorter solution, it gets a piece less. */
const PATIENCE = 5;
const DEEP_DIG = { fewestRows: 6, mostRows: 10, ratingEachRow: 200 };
/** No search can show that so long a puzzle is the shortest. It is enough that it has no quick way. */
const LONG_SPIN = { pieces: 7, quickWay: 3 };

const holds = ({ before, placement }: Step): boolean => placement.piece.kind !== before.queue[0];
const hasGarbage = ({ aim, layout }: Challenge): boolean => aim.type === 'spin' && layout.board.join().includes('X');
/** The T-spin itself is its theme, and no extra. */
const techniquesIn = ({ aim }: Challenge, steps: readonly Step[]): Technique[] =>
  (aim.type === 'spin' ? steps.slice(0, -1) : steps).flatMap((step) => techniqueOf(step) ?? []);

function ratingOf(puzzle: Challenge, steps: readonly Step[]): number {
  const { aim, limit } = puzzle;
  const fewest = aim.type === 'combo' ? COMBO_CLEARS : PUZZLE_PIECES.fewest;
  const demands: (keyof typeof DEMANDS | false)[] = [
    hasGarbage(puzzle) && 'garbage',
    aim.type === 'spin' && aim.lines === 3 && 'triple',
    steps.some(holds) && 'hold',
    ...techniquesIn(puzzle, steps),
  ];
  return FIRST_RATING + (limit - fewest) * DEMANDS.piece + sumOf(demands, (demand) => (demand ? DEMANDS[demand] : 0));
}

/** Nothing that no lesson has taught. A T-spin is the lesson's: one soft drop, and one turn on the spot. */
function isTaught(puzzle: Challenge, steps: readonly Step[], taught: Taught): boolean {
  const { before, placement } = steps.at(-1) as Step;
  const [drop, turn] = (routeOf(before, placement) ?? []).slice(-3);
  const isPlainSpin = drop?.key === 'sink' && drop.piece.x === turn?.piece.x && drop.piece.y === turn.piece.y;
  return (
    (puzzle.aim.type !== 'spin' || isPlainSpin) &&
    (taught.hold || !steps.some(holds)) &&
    techniquesIn(puzzle, steps).every((technique) => technique === 'slide' && taught.slide)
  );
}

/** Some steps as a puzzle. Null unless the last one, and no shorter play, reaches the aim, and the board is then no worse. */
function puzzleFrom(
  aim: Aim,
  steps: readonly Step[],
  isFit: (puzzle: Challenge) => boolean = () => true,
): Puzzle | null {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const { board, hold, queue } = first.before;
  const layout = layoutWith({ board: [...board], hold, queue: queue.slice(0, queue.length - last.after.queue.length) });
  const solution = steps.map(({ placement }) => placement);
  const puzzle = { layout, incoming: 0, aim, limit: steps.length, solution };
  const endsLast = solution.every(
    (_, count) => outcomeOf(puzzle, solution.slice(0, count + 1)) === (count + 1 < steps.length ? null : 'solved'),
  );
  const isLong = aim.type !== 'combo' && steps.length > PUZZLE_PIECES.most;
  const tooFew = isLong ? LONG_SPIN.quickWay : steps.length - 1;
  const isSound = endsLast && profileIn(last.after).holes <= holesIn(first.before) + 1 && isFit(puzzle);
  return isSound && isInAnyReach(steps) && takesMoreThan(puzzle, tooFew)
    ? { ...puzzle, rating: ratingOf(puzzle, steps) }
    : null;
}

/** The same placements, with the pieces dealt in the order in which they are needed. */
function withoutHold(steps: readonly Step[]): Step[] {
  const line = steps.map(({ placement }) => placement);
  return steps[0]
    ? playLine({ ...steps[0].before, hold: null, queue: line.map(({ piece }) => piece.kind).join('') }, line)
    : [];
}

function askFor(theme: Theme, rating: number, dice: Dice): Ask {
  const isOpen = theme === 't-spin' && rating >= SHELTERED_RATING;
  const [hasGarbage, isTriple] = [
    theme === 't-spin' && dice(SHARES.garbage) === 0,
    isOpen && dice(SHARES.triple) === 0,
  ];
  if (theme === 't-spin' && rating >= LONG_RATING) return { hasGarbage, isTriple, pieces: LONG_SPIN.pieces };
  const room = rating - FIRST_RATING - Number(hasGarbage) * DEMANDS.garbage - Number(isTriple) * DEMANDS.triple;
  const more = Math.max(
    0,
    Math.min(PUZZLE_PIECES.most - PUZZLE_PIECES.fewest, Math.floor((room + dice(DEMANDS.piece)) / DEMANDS.piece)),
  );
  return { hasGarbage, isTriple, pieces: more + (theme === 'combo' ? COMBO_CLEARS : PUZZLE_PIECES.fewest) };
}

/** Rated by its depth, since most of its many pieces are easy. */
function deepDigOf(rating: number, dice: Dice, rules: RulesId): Puzzle {
  const { fewestRows, mostRows, ratingEachRow } = DEEP_DIG;
  const more = Math.min(mostRows - fewestRows, Math.floor((rating - LONG_RATING) / ratingEachRow));
  for (;;) {
    const puzzle = puzzleFrom({ type: 'downstack' }, deepDig(fewestRows + more, dice));
    const playable = puzzle && challengeUnder(rules, puzzle);
    if (playable) return { ...playable, rating: LONG_RATING + (more + 1) * ratingEachRow };
  }
}

/** A puzzle for a player of some rating. The same arguments give the same puzzle. */
export function puzzleOf(
  theme: Theme,
  seed: number,
  rating: number,
  taught: Taught = { hold: true, slide: true },
  rules: RulesId = 'modern',
): Puzzle {
  let draws = 0;
  const dice: Dice = (limit) => randomAt(seed, STREAMS.training, draws++, limit);
  if (theme === 'downstack' && rating >= LONG_RATING) return deepDigOf(rating, dice, rules);
  let ask = askFor(theme, rating, dice);
  for (let searched = 0; ; ) {
    const [aim, game] = gameFor(theme, ask, dice);
    const last = game.length < ask.pieces ? [] : game.slice(-ask.pieces);
    const steps = rating < SHELTERED_RATING && !taught.hold ? withoutHold(last) : last;
    const puzzle = puzzleFrom(aim, steps, (candidate) => {
      const isFit =
        hasGarbage(candidate) === ask.hasGarbage && (rating >= SHELTERED_RATING || isTaught(candidate, steps, taught));
      searched += Number(isFit);
      return isFit;
    });
    const playable = puzzle && challengeUnder(rules, puzzle);
    if (playable) return playable;
    if (searched < PATIENCE || theme === 'combo') continue;
    [searched, ask] = [0, { ...ask, pieces: Math.max(PUZZLE_PIECES.fewest, ask.pieces - 1) }];
  }
}

const AIMS: Readonly<Record<MissedChance['theme'], Aim>> = {
  't-spin': { type: 'spin', lines: 2 },
  'perfect-clear': { type: 'perfectClear' },
};

/** A chance that the player missed in a game. The coach's line may take its time, so its idle pieces are left out. */
export function puzzleOfChance(
  { theme, board, hold, queue, line }: MissedChance,
  rules: RulesId = 'modern',
): Puzzle | null {
  const start = startOf(layoutWith({ board, hold, queue }));
  const puzzle = line
    .slice(0, -1)
    .reduceRight((lines, placement) => lines.flatMap((rest) => [rest, [placement, ...rest]]), [line.slice(-1)])
    .sort((a, b) => a.length - b.length)
    .reduce((found: Puzzle | null, some) => found ?? puzzleFrom(AIMS[theme], playLine(start, some)), null);
  return puzzle && challengeUnder(rules, puzzle);
}
