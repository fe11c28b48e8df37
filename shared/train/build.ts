// An opener from its first bag to its pay-off. All of it may take long, so the game runs it on a worker.

import { isInAnyReach } from '../bot/reach';
import { perfectClearWithin } from '../bot/reachable-clear';
import { think } from '../bot/search';
import type { Supply } from '../diagram/blueprint';
import { Blueprint } from '../diagram/blueprint';
import { diagramOf, groundOf, mirroredRows, piecesIn, piecesOfKind } from '../diagram/rows';
import { ANY_HANDS } from '../engine/hands';
import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import { play, playLine } from '../engine/play';
import type { Layout } from '../engine/position';
import { MAX_SEED, piecesOf, randomAt, STREAMS } from '../engine/random';
import type { Situation } from '../engine/situation';
import type { Opener } from '../openers';
import { modern } from '../rules/modern';
import { KINDS } from '../rules/ruleset';
import type { Challenge } from './challenge';
import { layoutWith, startOf } from './challenge';
import { shapeFrom } from './pasted';

const BAG = KINDS.length;
const BAGS_DEALT = 5;
/** A shape that leaves the board it began on would otherwise follow itself for ever. */
const MOST_STAGES = 6;
const DEALS_TRIED = 300;
/** The player's own shapes may be slow to plan, and a deal that does not come is not waited for. */
const PLANS_TRIED = 3000;
const CLEAR_ROWS = 6;

/** One part of an opener: a shape to build, a T-spin that stands ready, or a perfect clear to find. */
export interface BuildStage {
  /** With whole bags to come. */
  readonly layout: Layout;
  readonly seed: number;
  /** The shapes that were built before it. */
  readonly bag: number;
  readonly isSpin: boolean;
  /** The shape that is outlined, if the player chose one. */
  readonly wanted?: number;
  readonly clear?: Challenge;
}

export type BuildProgress =
  | { readonly state: 'notInShape' | 'shapeBlocked' | 'notSpun' }
  | { readonly state: 'building'; readonly plan: Placement[] }
  | { readonly state: 'built'; readonly next: BuildStage | null };

interface Side {
  readonly index: number;
  readonly blueprint: Blueprint;
}

export function orderings(letters: string, length: number): string[] {
  if (length === 0) return [''];
  return [...letters].flatMap((first) => orderings(letters.replace(first, ''), length - 1).map((rest) => first + rest));
}

const outlineOf = (rows: readonly string[]): string => rows.join().replace(/[A-Z]/g, 'X');
const endOf = (start: Situation, line: readonly Placement[]): Situation => playLine(start, line).at(-1)?.after ?? start;

/** The pieces up to the end of the bag that has the last of those needed. */
function bagsFor({ hold, queue }: Situation, pieces: number): Supply {
  const later = Math.max(0, Math.floor((queue.length + (hold ? 1 : 0) - pieces) / BAG));
  return { hold, queue: queue.slice(0, Math.max(0, queue.length - later * BAG)) };
}

/** A board with the T drawn in the slot that stands ready on it. */
function slotOn(board: readonly string[]): Blueprint | undefined {
  const start = startOf(layoutWith({ board: [...board], queue: 'T' }));
  const [best] = think(start, { width: Infinity, depth: 1 })
    .map((placement) => play(start, placement))
    .filter(({ lock }) => lock.spin === 'full' && lock.lines > 1)
    .sort((a, b) => b.lock.lines - a.lock.lines);
  return best && new Blueprint({ rows: diagramOf(board, [best.placement], 'X'), spins: true });
}

class Build {
  private readonly sides: readonly Side[];
  private readonly choices = new Map<string, readonly Side[]>();
  private plans = 0;

  constructor(private readonly opener: Opener) {
    this.sides = opener.shapes.flatMap((drawn, index) => {
      const shape = opener.earns ? drawn : shapeFrom(drawn.rows);
      if (typeof shape === 'string') return [];
      return [shape.rows, mirroredRows(shape.rows)].map((rows) => ({
        index,
        blueprint: new Blueprint({ ...shape, rows }),
      }));
    });
  }

  /** Random bags that lead to the pay-off. If none turn up, a queue that builds the shape. Null if nothing does. */
  deal(from: number, wanted?: number): BuildStage | null {
    const { isAfterClear, shapes } = this.opener;
    // Each of the shapes after a clear is for another piece in hold.
    const chosen = wanted ?? (isAfterClear ? from % shapes.length : undefined);
    const first = this.sides.find(({ index }) => index === (chosen ?? index))?.blueprint;
    if (!first) return null;
    const { rows } = first.shape;
    const board = groundOf(rows);
    const bag = this.sides.some(({ blueprint }) => board.length > 0 && groundOf(blueprint.shape.rows).length === 0)
      ? 1
      : 0;
    // A later bag may begin with a piece that the one before left in hold.
    const hold =
      (piecesIn(rows) <= BAG + 1 &&
        (board.length > 0 || isAfterClear) &&
        KINDS.find((kind) => piecesOfKind(rows, kind) === 2)) ||
      null;
    const dealt = this.dealtOn(layoutWith({ board, hold }), from, bag, wanted);
    const order = dealt ? '' : first.anyOrder();
    return dealt ?? { layout: layoutWith({ board, queue: order ?? '' }), seed: from, bag, isSpin: false, wanted };
  }

  follow(stage: BuildStage, played: readonly Placement[]): BuildProgress {
    const start = startOf(stage.layout);
    let ways = this.sidesOn(start.board).map((side) => ({ ...side, stages: side.blueprint.start }));
    for (const [count, placement] of played.entries()) {
      const going = (move: Placement): typeof ways =>
        ways
          .map((way) => ({ ...way, stages: way.blueprint.after(way.stages, move) }))
          .filter(({ stages }) => stages.length > 0);
      if (going(placement).length === 0)
        return { state: going({ ...placement, spin: 'full' }).length > 0 ? 'notSpun' : 'notInShape' };
      ways = going(placement);
      if (ways.some(({ blueprint, stages }) => blueprint.isBuilt(stages)))
        return { state: 'built', next: this.stageAfter(stage, endOf(start, played.slice(0, count + 1))) };
    }
    const now = endOf(start, played);
    const plansWith = (supplyFor: (pieces: number) => Supply): Placement[][] =>
      ways
        .toSorted((a, b) => Number(b.index === stage.wanted) - Number(a.index === stage.wanted))
        .flatMap(({ blueprint, stages }) => [
          blueprint.plan(stages, supplyFor(piecesIn(blueprint.shape.rows) - played.length)) ?? [],
        ])
        .filter(({ length }) => length > 0);
    // The bag's own way is shown if there is one, since that is the opener, and of those one that pays.
    const own = plansWith((pieces) => bagsFor(now, pieces));
    const plan = own.find((line) => this.pays(now, line, stage.bag)) ?? own[0] ?? plansWith(() => now)[0];
    return plan ? { state: 'building', plan } : { state: 'shapeBlocked' };
  }

  /** The first shapes that one bag can build, on either side. Empty if the opener's take more than a bag. */
  firstBags(only?: number): Blueprint[] {
    const board = groundOf(this.opener.shapes[only ?? 0]?.rows ?? []);
    return this.sides
      .filter(({ index, blueprint: { shape } }) =>
        only === undefined ? outlineOf(groundOf(shape.rows)) === outlineOf(board) : index === only,
      )
      .map(({ blueprint }) => blueprint)
      .filter(({ shape }) => piecesIn(shape.rows) <= BAG);
  }

  /** What may be built next: the shapes that stand on this board, or else the T-spin that is ready on it. */
  private sidesOn(board: readonly string[]): readonly Side[] {
    const key = outlineOf(board);
    if (!this.choices.has(key)) {
      const drawn = this.sides.filter(({ blueprint }) => outlineOf(groundOf(blueprint.shape.rows)) === key);
      const slot = drawn.length === 0 && slotOn(board);
      this.choices.set(key, slot ? [{ index: -1, blueprint: slot }] : drawn);
    }
    return this.choices.get(key) as Side[];
  }

  private isOver({ board }: Situation, bag: number): boolean {
    return (
      board.length === 0 ||
      bag >= MOST_STAGES ||
      (this.sidesOn(board).length === 0 && !this.opener.earns?.includes('perfect'))
    );
  }

  private clearFrom(now: Situation): Placement[] | null {
    return perfectClearWithin({ ...now, queue: now.queue.slice(0, BAG), hands: ANY_HANDS }, CLEAR_ROWS);
  }

  /** Whether the pieces after a line can play the opener to its end. */
  private pays(start: Situation, line: readonly Placement[], bag: number): boolean {
    const end = endOf(start, line);
    return (this.isOver(end, bag + 1) || this.goesOn(end, bag + 1)) && isInAnyReach(playLine(start, line));
  }

  private goesOn(now: Situation, bag: number, wanted?: number): boolean {
    const sides = this.sidesOn(now.board).filter(({ index }) => index === (wanted ?? index));
    if (sides.length === 0) return this.clearFrom(now) !== null;
    return sides.some(({ blueprint }) => {
      this.plans += blueprint.start.length;
      const line = blueprint.plan(blueprint.start, bagsFor(now, piecesIn(blueprint.shape.rows)));
      return line !== null && this.pays(now, line, bag);
    });
  }

  /** `layout` has what is left of its bag. */
  private dealtOn(layout: Layout, from: number, bag: number, wanted?: number): BuildStage | null {
    this.plans = 0;
    for (let tried = 0; tried < DEALS_TRIED && this.plans < PLANS_TRIED; tried++) {
      const seed = randomAt(from, STREAMS.training, tried, MAX_SEED);
      const dealt = {
        ...layout,
        queue: layout.queue + piecesOf(modern, seed, BAGS_DEALT * BAG),
        drawn: BAGS_DEALT * BAG,
      };
      if (this.goesOn(startOf(dealt), bag, wanted)) return this.stageOn(dealt, seed, bag, wanted);
    }
    return null;
  }

  private stageOn(layout: Layout, seed: number, bag: number, wanted?: number): BuildStage {
    const [side] = this.sidesOn(layout.board);
    const solution = side ? null : this.clearFrom(startOf(layout));
    const queue = layout.queue.slice(0, (solution?.length ?? 0) + (layout.hold ? 0 : 1));
    const clear: Challenge | null = solution && {
      layout: { ...layout, queue, drawn: 0 },
      incoming: 0,
      aim: { type: 'perfectClear' },
      limit: solution.length,
      solution,
    };
    return { layout, seed, bag, wanted, isSpin: side?.index === -1, clear: clear ?? undefined };
  }

  /** The player may have built another variant than the pieces to come suit. Then the next bag is dealt again. */
  private stageAfter({ seed, bag: built, layout: { drawn } }: BuildStage, end: Situation): BuildStage | null {
    const { board, hold, queue, backToBack } = end;
    const [layout, bag] = [layoutWith({ board, hold, queue, backToBack, drawn }), built + 1];
    if (this.isOver(end, bag)) return null;
    if (queue.length >= BAG && this.goesOn(end, bag)) return this.stageOn(layout, seed, bag);
    return (
      this.dealtOn({ ...layout, queue: queue.slice(0, queue.length % BAG) }, seed, bag) ??
      this.dealtOn({ ...layout, queue: '' }, seed, bag)
    );
  }
}

let last: { key: string; build: Build } | undefined;

/** A worker is asked about one opener many times in a row. */
function buildOf(opener: Opener): Build {
  const key = JSON.stringify(opener);
  if (last?.key !== key) last = { key, build: new Build(opener) };
  return last.build;
}

export const dealOpener = (opener: Opener, seed: number, shape?: number): BuildStage | null =>
  buildOf(opener).deal(seed, shape);

export const followOpener = (opener: Opener, stage: BuildStage, played: readonly Placement[]): BuildProgress =>
  buildOf(opener).follow(stage, played);

const builds = (firsts: readonly Blueprint[], queue: string): boolean =>
  firsts.some((each) => each.plan(each.start, { hold: null, queue }));

export const allows = (opener: Opener, bag: string): boolean => builds(buildOf(opener).firstBags(), bag);

export const FIRST_BAGS = 5040;

/** For how many of the first bags one shape or any first variant can be built, with hold. Null beyond one bag. */
export function rateOf(opener: Opener, shape?: number): number | null {
  const firsts = buildOf(opener).firstBags(shape);
  const isOneBag = ({ shape: { rows } }: Blueprint): boolean => KINDS.every((kind) => piecesOfKind(rows, kind) <= 1);
  if (!firsts.some(isOneBag)) return null;
  return orderings(KINDS.join(''), BAG).filter((bag) => builds(firsts.filter(isOneBag), bag)).length;
}

/** A whole opener from random bags, as its outlines would lead a player through it. */
export function playOpener(opener: Opener, seed: number): { seed: number; steps: Step[] } {
  const first = dealOpener(opener, seed);
  const steps: Step[] = [];
  for (let stage = first; stage; ) {
    const progress = followOpener(opener, stage, []);
    const line = stage.clear?.solution ?? (progress.state === 'building' ? progress.plan : []);
    const end: BuildProgress = followOpener(opener, stage, line);
    steps.push(...playLine(startOf(stage.layout), line));
    stage = end.state === 'built' ? end.next : null;
  }
  return { seed: first?.seed ?? seed, steps };
}
