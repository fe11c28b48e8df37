import { KINDS, type Kind } from '../rules/ruleset';
import { type Columns, countBits, createColumns, heightOf, parseColumns } from './columns';
import { generateMoves, MAX_MOVES } from './moves';
import { applyMove, GEOMETRY, type Move, moveSpin, moveY, placementOf, shapeOf } from './shapes';
import type { Placement } from './situation';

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

/** A board, with the rows that are still to be cleared. */
interface Field {
  /** A low board is packed into two small integers. A high one is its own `left`. */
  readonly left: Columns | number;
  readonly right: number;
  readonly rows: number;
  readonly piecesNeeded: number;
  /** How many more empty cells the even columns have than the odd ones, in pairs. */
  readonly imbalance: number;
  /** By kind, once they have been needed. */
  readonly exits: (Exit[] | undefined)[];
  /** The supplies of pieces that are known not to clear it. */
  readonly failed: number[];
}

interface Exit {
  readonly move: Move;
  readonly to: Field;
}

const geometry = GEOMETRY.modern;
const WIDTH = geometry.width;
const NONE = KINDS.length;
const [I, J, L, T] = [...'IJLT'].map((kind) => KINDS.indexOf(kind as Kind));
const HALF = WIDTH / 2;
/** Half a board of this many rows fits in a small integer, which is the quickest key. */
const PACKED_ROWS = 6;

/** Some hundreds of megabytes. Four rows from an empty well take far fewer. */
const MAX_FIELDS = 2_000_000;

const moves = new Int32Array(MAX_MOVES);
const scratch = createColumns();

const rankOf = (move: Move): number => 4 * moveY(move) + moveSpin(move);

const unpacking = createColumns();

/** Good until the next call. */
function unpacked({ left, right }: Field): Columns {
  if (typeof left !== 'number') return left;
  for (let x = 0; x < WIDTH; x++)
    unpacking[x] = ((x < HALF ? left : right) >> ((x % HALF) * PACKED_ROWS)) & ((1 << PACKED_ROWS) - 1);
  return unpacking;
}

/** False if a wall parts the board into sides that whole pieces cannot fill. Clearing rows never opens such a wall. */
function isDivisible(board: Columns, rows: number): boolean {
  const full = (1 << rows) - 1;
  let empty = 0;
  for (let x = 0; x < WIDTH - 1; x++) {
    empty += rows - countBits(board[x] as number);
    if (((board[x] as number) | (board[x + 1] as number)) === full && empty % 4 !== 0) return false;
  }
  return true;
}

/** Whether the pieces can even out the columns: a J or an L always shifts one pair, a T one or none, an I two or none. */
function canBalance(imbalance: number, pieces: readonly number[], skipped: number): boolean {
  let forced = 0;
  let free = 0;
  let double = 0;
  for (let index = 0; index < pieces.length; index++) {
    const kind = index === skipped ? NONE : pieces[index];
    if (kind === J || kind === L) forced++;
    else if (kind === T) free++;
    else if (kind === I) double++;
  }
  return imbalance <= forced + free + 2 * double && (free > 0 || (imbalance + forced) % 2 === 0);
}

/** An exact search for perfect clears. It remembers the boards that it meets, so one solver is quick over many queues. */
export class Solver {
  private readonly fields: Map<number | string, Map<number, Field>>[] = [];
  private fieldCount = 0;
  private readonly supplyIds = new Map<string, number>();
  private kinds: number[] = [];
  /** For each place in the queue, the same number for all queues that have the same pieces from there on. */
  private supplies: number[] = [];
  /** By supply and pieces needed, a mask of the imbalances that the pieces can even out. */
  private readonly balances: number[][] = [];
  private total = 0;

  constructor(private readonly reaches?: Reaches) {}

  /** The placements of a solution that clears as few rows as any; null if there is none. */
  solve({ board, hold, queue, lines, canHold = true }: Problem): Placement[] | null {
    const columns = parseColumns(geometry.rules, board);
    const height = Math.max(...columns.map(heightOf));
    const cells = columns.reduce((sum, column) => sum + countBits(column), 0);
    const held = hold ? KINDS.indexOf(hold) : NONE;
    for (let rows = Math.max(height, 1); rows <= lines; rows++) {
      const needed = (rows * WIDTH - cells) / 4;
      if (needed > queue.length + (hold ? 1 : 0)) break;
      const field = Number.isInteger(needed) && needed > 0 ? this.fieldOf(columns, rows) : null;
      if (!field) continue;
      this.supply(queue.slice(0, needed + 1), needed + (hold ? 0 : 1));
      const solution = hold
        ? this.search(field, 0, held, canHold)
        : // An empty hold offers the same choices as one that has taken the current piece.
          this.search(field, 1, this.kinds[0] as number, true);
      if (solution) return solution.reverse().map((move) => placementOf(geometry, move));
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
    const spare = pieces.length > needed ? [...pieces.keys()] : [-1];
    let mask = 0;
    for (let imbalance = 0; imbalance <= Math.min(30, 2 * needed); imbalance++)
      if (spare.some((skipped) => canBalance(imbalance, pieces, skipped))) mask |= 1 << imbalance;
    return mask;
  }

  /** The moves come last first. */
  private search(field: Field, index: number, held: number, canHold: boolean): Move[] | null {
    if (field.rows === 0) return [];
    const supply = (this.supplies[index] as number) * 8 + held;
    this.balances[supply] ??= [];
    const balance = this.balances[supply][field.piecesNeeded] ?? this.balanceOf(index, held, field.piecesNeeded);
    this.balances[supply][field.piecesNeeded] = balance;
    if (field.imbalance <= 30 && ((balance >> field.imbalance) & 1) === 0) return null;
    if (field.failed.includes(supply)) return null;

    const current = this.kinds[index] ?? NONE;
    const solution =
      this.place(field, current, index + 1, held) ??
      (canHold && held !== current ? this.place(field, held, index + 1, current) : null);
    if (!solution && canHold) field.failed.push(supply);
    return solution;
  }

  private place(field: Field, kind: number, index: number, held: number): Move[] | null {
    if (kind === NONE) return null;
    field.exits[kind] ??= this.exitsOf(field, kind);
    for (const { move, to } of field.exits[kind]) {
      const solution = this.search(to, index, held, true);
      if (solution && (this.reaches?.(unpacked(field), placementOf(geometry, move)) ?? true))
        return [...solution, move];
    }
    return null;
  }

  /** Low and plain moves first, since they lead to a solution soonest and are the easiest to play. */
  private exitsOf(field: Field, kind: number): Exit[] {
    const { rows } = field;
    const board = unpacked(field);
    const exits: Exit[] = [];
    for (let at = 0, count = generateMoves(geometry, board, kind, false, moves); at < count; at++) {
      const move = moves[at] as Move;
      if (moveY(move) + shapeOf(geometry, move).height > rows) continue;
      const to = this.fieldOf(scratch, rows - countBits(applyMove(geometry, board, move, scratch)));
      if (!to) continue;
      // An insertion sort, since there are few, and the library's costs more than finding them did.
      let place = exits.length;
      for (; place > 0 && rankOf((exits[place - 1] as Exit).move) > rankOf(move); place--)
        exits[place] = exits[place - 1] as Exit;
      exits[place] = { move, to };
    }
    return exits;
  }

  private fieldOf(board: Columns, rows: number): Field | null {
    if (!isDivisible(board, rows)) return null;
    let left = 0;
    let right = 0;
    for (let x = 0; x < HALF; x++) {
      left |= (board[x] as number) << (x * PACKED_ROWS);
      right |= (board[x + HALF] as number) << (x * PACKED_ROWS);
    }
    const isPacked = rows <= PACKED_ROWS;
    const key = isPacked ? left : board.join();
    this.fields[rows] ??= new Map();
    const alike = this.fields[rows].get(key) ?? new Map<number, Field>();
    const known = alike.get(right);
    if (known) return known;
    if (++this.fieldCount > MAX_FIELDS)
      throw new RangeError(`the search met over ${MAX_FIELDS} boards; ask for fewer lines`);
    let cells = 0;
    let difference = 0;
    for (let x = 0; x < WIDTH; x++) {
      cells += countBits(board[x] as number);
      difference = countBits(board[x] as number) - difference;
    }
    const piecesNeeded = (rows * WIDTH - cells) >> 2;
    const imbalance = Math.abs(difference) >> 1;
    const field = {
      left: isPacked ? left : board.slice(),
      right,
      rows,
      piecesNeeded,
      imbalance,
      exits: Array(KINDS.length),
      failed: [],
    };
    if (alike.size === 0) this.fields[rows].set(key, alike);
    alike.set(right, field);
    return field;
  }
}
