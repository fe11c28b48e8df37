import { isInAnyReach } from '../bot/reach';
import { perfectClearWithin } from '../bot/reachable-clear';
import { Blueprint, mirroredRows, type Shape, type Stage, type Supply } from '../coach/blueprint';
import { boardProblem } from '../engine/board';
import { ANY_HANDS } from '../engine/hands';
import type { Placement } from '../engine/piece';
import { playLine } from '../engine/play';
import type { Layout } from '../engine/position';
import { MAX_SEED, piecesOf, randomAt, STREAMS } from '../engine/random';
import type { Situation } from '../engine/situation';
import { modern } from '../rules/modern';
import { isKind, KINDS } from '../rules/ruleset';
import { type Challenge, layoutWith, startOf } from './challenge';
import { groundOf } from './diagram';

const BAG = KINDS.length;
/** Two bags. The search for a way to build grows too fast beyond that. */
export const MAX_SHAPE_PIECES = 14;
const DEALS_TRIED = 400;
const PAYOFF_PIECES = { perfectClear: 4, doubleTriple: 8 };

/** The DT Cannon's second bag on its first, and then its two spins. */
const CANNON = [
  { rows: '..LL....SS ...LZZ.SSI JJ.LXZZOOI J..XXXXOOI J...XXXXXI XX.XXXXXXX XX.XXXXXXX' },
  { rows: '..XX....XX ...XXX.XXX XX.XXXXXXX X..XXXXXXX XTTTXXXXXX XXTXXXXXXX XX.XXXXXXX', spinLines: 2 },
  { rows: '..XX....XX ...XXX.XXX XXTXXXXXXX XTTXXXXXXX XXTXXXXXXX', spinLines: 3 },
];

export interface OpenerShape extends Shape {
  /** What is played after the shape. */
  readonly payoff?: keyof typeof PAYOFF_PIECES;
}

export type ShapeProblem = 'notPieces' | 'tooMany' | 'unbuildable';

export const piecesIn = ({ rows }: Shape): number => [...rows.join('')].filter(isKind).length / 4;

export function orderings(letters: string, length: number): string[] {
  if (length === 0) return [''];
  return [...letters].flatMap((first) => orderings(letters.replace(first, ''), length - 1).map((rest) => first + rest));
}

export function problemWith(shape: Shape): ShapeProblem | null {
  if (boardProblem(modern, shape.rows)) return 'notPieces';
  if (piecesIn(shape) > MAX_SHAPE_PIECES) return 'tooMany';
  const blueprint = new Blueprint(shape);
  if (piecesIn(shape) === 0 || blueprint.start.length === 0) return 'notPieces';
  return blueprint.anyOrder() === null ? 'unbuildable' : null;
}

function cannonFrom(built: Situation): Placement[] | null {
  const isMirrored = built.board.at(-1)?.indexOf('.') !== 2;
  const line: Placement[] = [];
  for (const { rows, spinLines } of CANNON) {
    const drawn = rows.split(' ');
    const blueprint = new Blueprint({ rows: isMirrored ? mirroredRows(drawn) : drawn, spinLines });
    const part = blueprint.plan(blueprint.start, playLine(built, line).at(-1)?.after ?? built);
    if (!part) return null;
    line.push(...part);
  }
  return line;
}

/** The building of one shape, on either side if it starts from an empty well. */
export class Build {
  readonly sides: readonly Blueprint[];

  constructor(readonly opener: OpenerShape) {
    const mirrors = groundOf(opener.rows).length === 0 ? [mirroredRows(opener.rows)] : [];
    this.sides = [opener.rows, ...mirrors].map((rows) => new Blueprint({ ...opener, rows }));
  }

  /** Random pieces that can build it and reach its pay-off. If none turn up, a queue that can is set before them. */
  deal(from: number): { seed: number; layout: Layout } {
    const { rows, payoff } = this.opener;
    const bags = Math.ceil(piecesIn(this.opener) / BAG);
    const layoutOf = (queue: string, drawn = queue.length): Layout =>
      layoutWith({ board: groundOf(rows), queue, drawn });
    for (let tried = 0; tried < DEALS_TRIED; tried++) {
      const seed = randomAt(from, STREAMS.training, tried, MAX_SEED);
      const layout = layoutOf(piecesOf(modern, seed, (bags + 2) * BAG));
      const plans = this.sides
        .flatMap((side) => [side.plan(side.start, { hold: null, queue: layout.queue.slice(0, bags * BAG) }) ?? []])
        .filter(({ length }) => length > 0);
      const works = (plan: Placement[]): boolean => {
        const steps = playLine(startOf(layout), plan);
        return isInAnyReach(steps) && (!payoff || this.payoffFrom(steps.at(-1)?.after as Situation) !== null);
      };
      if (plans.length > 0 && plans.every(works)) return { seed, layout };
    }
    return { seed: from, layout: layoutOf(this.sides[0]?.anyOrder() ?? '', 0) };
  }

  /** For how many of the 5,040 first bags it can be built with hold. Null for a shape that takes more than one bag. */
  rate(): { oneSide: number; withMirror: number; of: number } | null {
    if (piecesIn(this.opener) > BAG) return null;
    const bags = orderings(KINDS.join(''), BAG);
    const builds = bags.map((queue) => this.sides.findIndex((side) => side.plan(side.start, { hold: null, queue })));
    return {
      oneSide: builds.filter((side) => side === 0).length,
      withMirror: builds.filter((side) => side >= 0).length,
      of: bags.length,
    };
  }

  /** Whether each placement so far is part of the shape. */
  fits(played: readonly Placement[]): boolean {
    return this.stagesAfter(played).some(([, stages]) => stages.length > 0);
  }

  /** The placements that finish it after `played`: none once it is built, and null if it no longer can be. */
  plan(played: readonly Placement[], supply: Supply): Placement[] | null {
    return this.stagesAfter(played).reduce(
      (found: Placement[] | null, [side, stages]) => found ?? side.plan(stages, supply),
      null,
    );
  }

  /** What comes after the shape, with the pieces that follow it. Null if it has no pay-off, or these pieces cannot reach it. */
  payoffFrom(built: Situation): Challenge | null {
    const { payoff } = this.opener;
    if (!payoff) return null;
    const limit = PAYOFF_PIECES[payoff];
    const { board, hold, backToBack } = built;
    const layout = layoutWith({
      board: [...board],
      hold,
      backToBack,
      queue: built.queue.slice(0, limit + (hold ? 0 : 1)),
    });
    const solution =
      payoff === 'perfectClear'
        ? perfectClearWithin({ ...startOf(layout), hands: ANY_HANDS }, 4)
        : cannonFrom(startOf(layout));
    return solution && { layout, incoming: 0, aim: { type: payoff }, limit, solution };
  }

  private stagesAfter(played: readonly Placement[]): [Blueprint, readonly Stage[]][] {
    return this.sides.map((side) => [
      side,
      played.reduce((stages, placement) => side.after(stages, placement), side.start),
    ]);
  }
}

/** The opener that a game began with. */
export function openerIn<Known extends Shape>(
  known: readonly Known[],
  played: readonly Placement[],
): Known | undefined {
  return known.find((opener) => {
    const opening = played.slice(0, piecesIn(opener));
    return opening.length === piecesIn(opener) && groundOf(opener.rows).length === 0 && new Build(opener).fits(opening);
  });
}
