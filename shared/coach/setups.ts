import { isDifficult } from '../engine/scoring';
import { mapping, type Work } from '../work';
import type { Cell, LedgerEntry } from './ledger';
import { profileIn } from './profile';
import { MAX_LOSS } from './verdict';

/** Something that a run of pieces was built for. */
export interface Payoff {
  readonly type: 'perfectClear' | 'spin' | 'combo' | 'quad';
  /** The first piece that served it, and the piece that completed it. */
  readonly from: number;
  readonly at: number;
  /** The lines of a spin or a clear, or the clears of a combo. */
  readonly size: number;
  readonly attack: number;
}

/** What the rest of the game says of one piece. */
export interface Hindsight {
  readonly payoff: Payoff | null;
  /** The most that it can have lost. */
  readonly atMost: number;
  readonly stacksForQuads: boolean;
}

const BAG = 7;
/** How far back a payoff reaches, in pieces. */
const SPIN_REACH = 2 * BAG;
const OPENER_REACH = 3 * BAG;
const PERFECT_CLEAR_REACH = { fromEmpty: 20, otherwise: 10 };
const PIECES_PER_COMBO_CLEAR = 4;
const LONG_COMBO = 5;
/** How far around a piece the player's clears show what they were stacking for. */
const STYLE_REACH = 3 * BAG;
const TOWER_ROWS = 3;
/** As many cells as a planned overhang covers. */
const OVERHANG = 2;

/** A piece that served is good, and loses more for each cell that it covered and the payoff did not need. */
const SERVED = 0.1;
const PER_CELL = 0.45;

const isSpin = ({ lock }: LedgerEntry): boolean => lock.lines > 0 && lock.spin === 'full';
const isBurn = ({ lock }: LedgerEntry): boolean => lock.lines > 0 && !isDifficult(lock.lines, lock.spin);
const isEmpty = ({ before }: LedgerEntry): boolean => before.board.length === 0;
const wastesSpin = ({ lock, before }: LedgerEntry): boolean =>
  lock.piece.kind === 'T' && lock.lines < 2 && profileIn(before).slotLines >= 2;

/** Reads from a game's ledger which pieces served a T-spin, a perfect clear or a long combo, whatever the shape. */
class Reader {
  readonly payoffs: Payoff[] = [];
  readonly served = new Map<number, Pick<Hindsight, 'payoff' | 'atMost'>>();

  constructor(private readonly entries: readonly LedgerEntry[]) {}

  *reading(): Work {
    const { entries } = this;
    for (const [at, entry] of entries.entries()) {
      const { lock, before } = entry;
      const next = entries[at + 1];
      const combosPay = before.goal === 'attack' || before.goal === 'score';
      const endsCombo = !next?.follows || next.lock.lines === 0;
      if (lock.perfect) this.perfectClear(at);
      else if (combosPay && endsCombo && lock.combo + 1 >= LONG_COMBO) this.combo(at);
      if (isSpin(entry)) this.spin(at);
      else if (lock.lines === 4 && !lock.perfect) this.quad(at);
      yield;
    }
  }

  private entry(index: number): LedgerEntry {
    return this.entries[index] as LedgerEntry;
  }

  /** The pieces up to `at`, back to an empty well, a piece that `stops` it, or `reach`. */
  private runTo(at: number, reach: number, stops: (entry: LedgerEntry) => boolean = () => false): number[] {
    const run = [at];
    for (let index = at; run.length < reach && this.entry(index).follows && !isEmpty(this.entry(index)); index--) {
      if (stops(this.entry(index - 1))) break;
      run.unshift(index - 1);
    }
    return run;
  }

  private perfectClear(at: number): void {
    const run = this.runTo(at, PERFECT_CLEAR_REACH.fromEmpty);
    const pieces = isEmpty(this.entry(run[0] as number)) ? run : run.slice(-PERFECT_CLEAR_REACH.otherwise);
    this.pay(
      { type: 'perfectClear', at, size: this.entry(at).lock.lines },
      at,
      new Map(pieces.map((index) => [index, SERVED])),
    );
  }

  private combo(at: number): void {
    const size = this.entry(at).lock.combo + 1;
    const first = this.runTo(at, size)[0] as number;
    const built = this.runTo(first, PIECES_PER_COMBO_CLEAR * size, ({ lock }) => lock.lines > 0);
    const limits = new Map<number, number>();
    for (let index = built[0] as number; index <= at; index++) {
      // A combo that digs out what a piece buried is a repair. Only the few cells that keep it going are covered on purpose.
      const { covered } = this.entry(index);
      const isRepaired = index < first && covered.length > OVERHANG;
      limits.set(index, SERVED + (isRepaired ? PER_CELL * covered.length : 0));
    }
    this.pay({ type: 'combo', at, size }, first, limits);
  }

  /** Stacking for a quad excuses nothing by itself: it has a standard of its own. */
  private quad(at: number): void {
    const from = this.runTo(at, SPIN_REACH).find((index) =>
      this.entry(index).cells.some(({ row }) => row.clearedBy === at),
    );
    this.payoffs.push({ type: 'quad', from: from ?? at, at, size: 4, attack: this.entry(at).lock.attack });
  }

  private spin(at: number): void {
    const longest = this.runTo(at, OPENER_REACH, isBurn);
    const isOpener = isEmpty(this.entry(longest[0] as number));
    const run = isOpener ? longest : longest.slice(-SPIN_REACH);
    const start = run[0] as number;
    const { lock, neighbours } = this.entry(at);
    const limits = new Map<number, number>();
    for (const index of run) {
      const entry = this.entry(index);
      const rise = entry.after.board.length - entry.rose - entry.before.board.length;
      // Only a triple needs a high wall.
      const shapesSlot = index === at || (neighbours.includes(index) && (rise < TOWER_ROWS || lock.lines === 3));
      const fillsRow = rise < TOWER_ROWS - 1 && entry.cells.some(({ row }) => row.clearedBy === at);
      const isInFirstBag = isOpener && index - start < BAG;
      const pays = (lock.lines >= 2 || isOpener) && !wastesSpin(entry);
      const needless = this.needlessCovers(entry, at, isInFirstBag ? start + BAG : 0);
      if (isOpener && at - start < BAG) limits.set(index, SERVED);
      else if (pays && (shapesSlot || fillsRow || isInFirstBag)) limits.set(index, SERVED + PER_CELL * needless);
    }
    this.pay({ type: 'spin', at, size: lock.lines }, at, limits);
  }

  /** How many of the cells that a piece covered were no part of the plan. An opener's roof may come before the rest of its bag, which ends at `bagEnd`. */
  private needlessCovers({ covered }: LedgerEntry, at: number, bagEnd: number): number {
    const fillerOf = ({ row, x }: Cell): number => row.filledBy[x] ?? Infinity;
    const others = covered.filter((cell) => !this.isSpunInto(cell, at));
    const isEarlyRoof =
      covered.some((cell) => fillerOf(cell) === at) && others.every((cell) => fillerOf(cell) < bagEnd);
    // The roof of a triple also covers the one cell by which the T gets in.
    const isTripleRoof = others.length === 1 && covered.length > 3;
    if (isEarlyRoof || isTripleRoof) return 0;
    return others.filter((cell) => covered.length > OVERHANG || fillerOf(cell) >= at).length;
  }

  /** Whether a cell was filled by the spin at `at`, or by one that follows it with no burn between. */
  private isSpunInto({ row, x }: Cell, at: number): boolean {
    const filler = row.filledBy[x] ?? Infinity;
    return filler - at < SPIN_REACH && isSpin(this.entry(filler)) && !this.entries.slice(at, filler).some(isBurn);
  }

  private pay(what: Pick<Payoff, 'type' | 'at' | 'size'>, paidFrom: number, limits: Map<number, number>): void {
    const attack = this.entries.slice(paidFrom, what.at + 1).reduce((sum, { lock }) => sum + lock.attack, 0);
    const payoff = { ...what, from: Math.min(what.at, ...limits.keys()), attack };
    this.payoffs.push(payoff);
    for (const [index, atMost] of limits) {
      const known = this.served.get(index);
      const outweighs = known && atMost === known.atMost && what.type !== 'spin';
      if (!known || atMost < known.atMost || outweighs) this.served.set(index, { payoff, atMost });
    }
  }
}

/** In Sprint, quads nearby show it. Elsewhere, a player who makes no T-spins is taken to want none. */
function stacksForQuads(entries: readonly LedgerEntry[], index: number): boolean {
  const around = entries.slice(Math.max(0, index - STYLE_REACH), index + STYLE_REACH);
  return entries[index]?.before.goal === 'sprint' ? around.some(({ lock }) => lock.lines === 4) : !around.some(isSpin);
}

export function* hindsightOf(entries: readonly LedgerEntry[]): Work<{ payoffs: Payoff[]; pieces: Hindsight[] }> {
  const reader = new Reader(entries);
  yield* reader.reading();
  const { payoffs, served } = reader;
  const pieces = yield* mapping(entries, ({ before }, index) => ({
    ...(served.get(index) ?? { payoff: null, atMost: MAX_LOSS }),
    stacksForQuads: before.goal !== 'classic' && before.goal !== 'dig' && stacksForQuads(entries, index),
  }));
  return { payoffs, pieces };
}
