import type { Placement } from '../engine/piece';
import { modern } from '../rules/modern';
import type { Ruleset } from '../rules/ruleset';
import { KINDS, type Kind } from '../rules/ruleset';
import { type Columns, countBits, createColumns, heightOf, MAX_WIDTH, parseColumns } from './columns';
import { EDGE_SIZE, type Edge, type Field, Fields, UNFOLLOWED } from './fields';
import { applyMove, fittingMoves, MAX_MOVES } from './moves';
import type { Geometry } from './shapes';
import { geometryOf, type Move, placementOf } from './shapes';

export interface Problem {
  readonly board: readonly string[];
  readonly hold: Kind | null;
  /** The current piece first. */
  readonly queue: string;
  /** The most rows that may be cleared. */
  readonly lines: number;
  /** False if hold is spent for the current piece. */
  readonly canHold?: boolean;
}

/** Whether a player can make a placement on a board. */
export type Reaches = (board: Columns, placement: Placement) => boolean;

const WIDTH = MAX_WIDTH;
const NONE = KINDS.length;
const [I, J, L, T] = [...'IJLT'].map((kind) => KINDS.indexOf(kind as Kind));

const moves = new Int32Array(MAX_MOVES);
const scratch = createColumns();

/** A mask of the imbalances that pieces can even out: a J or an L always shifts one pair, a T one or none, an I two or none. */
function balancesOf(pieces: readonly number[], skipped: number): number {
  let forced = 0;
  let free = 0;
  let double = 0;
  for (let index = 0; index < pieces.length; index++) {
    const kind = index === skipped ? NONE : pieces[index];
    if (kind === J || kind === L) forced++;
    else if (kind === T) free++;
    else if (kind === I) double++;
  }
  const within = -1 >>> (31 - Math.min(30, forced + free + 2 * double));
  return free > 0 ? within : within & (forced % 2 === 0 ? 0x55555555 : 0x2aaaaaaa);
}

/**
 * An exact search for perfect clears, depth first. It drops a board that a wall parts into sides that are no multiple of
 * four cells, or whose odd and even columns the remaining pieces cannot balance. It remembers the boards that it meets,
 * so one solver is quick over many queues.
 */
export class Solver {
  private readonly fields = new Fields();
  private readonly supplyIds = new Map<string, number>();
  private kinds: number[] = [];
  /** For each place in the queue, the same number for all queues that have the same pieces from there on. */
  private supplies: number[] = [];
  /** By supply and pieces needed, a mask of the imbalances that the pieces can even out. */
  private readonly balances: number[][] = [];
  private total = 0;

  private readonly geometry: Geometry;

  constructor(
    private readonly reaches?: Reaches,
    rules: Ruleset = modern,
  ) {
    this.geometry = geometryOf(rules);
  }

  /** The placements of a solution that clears as few rows as any; null if there is none. */
  solve({ board, hold, queue, lines, canHold = true }: Problem): Placement[] | null {
    const columns = parseColumns(this.geometry.rules, board);
    const height = Math.max(...columns.map(heightOf));
    const cells = columns.reduce((sum, column) => sum + countBits(column), 0);
    const held = hold ? KINDS.indexOf(hold) : NONE;
    for (let rows = Math.max(height, 1); rows <= lines; rows++) {
      const needed = (rows * WIDTH - cells) / 4;
      if (needed > queue.length + (hold ? 1 : 0)) break;
      if (!Number.isInteger(needed) || needed <= 0) continue;
      const field = this.fields.of(columns, rows);
      this.supply(queue.slice(0, needed + 1), needed + (hold ? 0 : 1));
      const solution = hold
        ? this.search(field, 0, held, canHold)
        : // An empty hold offers the same choices as one that has taken the current piece.
          this.search(field, 1, this.kinds[0] as number, true);
      if (solution) return solution.reverse().map((move) => placementOf(this.geometry, move));
    }
    return null;
  }

  private supply(queue: string, total: number): void {
    this.kinds = [...queue].map((letter) => KINDS.indexOf(letter as Kind));
    this.total = total;
    this.supplies = Array.from({ length: total + 1 }, (_, index) => {
      const rest = queue.slice(index, total);
      if (!this.supplyIds.has(rest)) this.supplyIds.set(rest, this.supplyIds.size);
      return this.supplyIds.get(rest) as number;
    });
  }

  private balanceOf(index: number, held: number, needed: number): number {
    const pieces = [...this.kinds.slice(index, this.total), held].filter((kind) => kind !== NONE);
    if (pieces.length <= needed) return balancesOf(pieces, -1);
    return pieces.reduce((mask, _, skipped) => mask | balancesOf(pieces, skipped), 0);
  }

  /** The moves come last first. */
  private search(field: Field, index: number, held: number, canHold: boolean): Move[] | null {
    const { fields } = this;
    const needed = fields.piecesNeeded(field);
    if (fields.rows(field) === 0) return [];
    const supply = (this.supplies[index] as number) * 8 + held;
    this.balances[supply] ??= [];
    const known = this.balances[supply];
    known[needed] ??= this.balanceOf(index, held, needed);
    const imbalance = fields.imbalance(field);
    if (imbalance <= 30 && ((known[needed] >> imbalance) & 1) === 0) return null;
    if (fields.hasFailed(field, supply)) return null;

    const current = index < this.kinds.length ? (this.kinds[index] as number) : NONE;
    const solution =
      this.place(field, current, index + 1, held) ??
      (canHold && held !== current ? this.place(field, held, index + 1, current) : null);
    if (!solution && canHold) fields.noteFailure(field, supply);
    return solution;
  }

  private place(field: Field, kind: number, index: number, held: number): Move[] | null {
    if (kind === NONE) return null;
    const { fields } = this;
    for (let edge = fields.firstEdge(field, kind) || this.findEdges(field, kind); ; edge += EDGE_SIZE) {
      const move = fields.moveAt(edge);
      if (move < 0) return null;
      // Only now, since a solution usually comes before most moves are followed.
      if (fields.targetAt(edge) === UNFOLLOWED) {
        const cleared = applyMove(this.geometry, fields.columns(field), move, scratch);
        fields.noteTarget(edge, fields.of(scratch, fields.rows(field) - countBits(cleared)));
      }
      const solution = this.search(fields.targetAt(edge), index, held, true);
      if (solution && (this.reaches?.(fields.columns(field), placementOf(this.geometry, move)) ?? true))
        return [...solution, move];
    }
  }

  private findEdges(field: Field, kind: number): Edge {
    const { fields } = this;
    const count = fittingMoves(this.geometry, fields.columns(field), kind, fields.rows(field), moves);
    return fields.noteEdges(field, kind, moves, count);
  }
}
