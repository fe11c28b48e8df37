import { KINDS } from '../rules/ruleset';
import { type Columns, countBits, createColumns, MAX_WIDTH } from './columns';
import type { Move } from './shapes';

/** A board with the rows that are still to be cleared, as its place in a `Fields`. */
export type Field = number;
/** The place of a move from a field. The next move is at `EDGE_SIZE` further on. */
export type Edge = number;

/** What a move leads to until it is first followed. */
export const UNFOLLOWED = -1;
export const EDGE_SIZE = 2;

// The words of a field. A low board is packed into the first two; a high one follows whole, and they are its hash.
const [LEFT, RIGHT, ROWS, NEEDED, IMBALANCE, NEXT, FAILED, EDGES] = [0, 1, 2, 3, 4, 5, 6, 7];
const COLUMNS = EDGES + KINDS.length;

const WIDTH = MAX_WIDTH;
const HALF = WIDTH / 2;
const PACKED_ROWS = 6;
/** Some hundreds of megabytes. Four rows from an empty well take far fewer. */
const MAX_FIELDS = 2_000_000;

const unpacked = createColumns();

/**
 * All that a search has learnt of the boards that it met, in one array of integers.
 * As objects, millions of them kept the garbage collector busier than the search.
 */
export class Fields {
  private words = new Int32Array(4096);
  private used = 1;
  private buckets = new Int32Array(256);
  private count = 0;

  of(board: Columns, rows: number): Field {
    let left = 0;
    let right = 0;
    for (let x = 0; x < HALF; x++) {
      left ^= (board[x] as number) << (x * PACKED_ROWS);
      right ^= (board[x + HALF] as number) << (x * PACKED_ROWS);
    }
    const { words } = this;
    for (let known = this.buckets[this.bucketOf(left, right)] as Field; known; known = words[known + NEXT] as Field) {
      const isAlike = words[known + LEFT] === left && words[known + RIGHT] === right && words[known + ROWS] === rows;
      if (isAlike && (rows <= PACKED_ROWS || this.holds(known, board))) return known;
    }
    return this.create(board, rows, left, right);
  }

  /** Good until the next call. */
  columns(field: Field): Columns {
    const { words } = this;
    if (this.rows(field) > PACKED_ROWS) return words.subarray(field + COLUMNS, field + COLUMNS + WIDTH);
    for (let x = 0; x < HALF; x++) {
      unpacked[x] = ((words[field + LEFT] as number) >> (x * PACKED_ROWS)) & ((1 << PACKED_ROWS) - 1);
      unpacked[x + HALF] = ((words[field + RIGHT] as number) >> (x * PACKED_ROWS)) & ((1 << PACKED_ROWS) - 1);
    }
    return unpacked;
  }

  rows(field: Field): number {
    return this.words[field + ROWS] as number;
  }

  piecesNeeded(field: Field): number {
    return this.words[field + NEEDED] as number;
  }

  /** How many more empty cells the even columns have than the odd ones, in pairs. */
  imbalance(field: Field): number {
    return this.words[field + IMBALANCE] as number;
  }

  /** Whether a supply of pieces is known not to clear it. */
  hasFailed(field: Field, supply: number): boolean {
    const { words } = this;
    const list = words[field + FAILED] as number;
    for (let at = list + (words[list] as number); at > list; at--) if (words[at] === supply) return true;
    return false;
  }

  /** A list is its length and then its supplies. It moves to twice the room when it is full. */
  noteFailure(field: Field, supply: number): void {
    let list = this.words[field + FAILED] as number;
    const length = this.words[list] as number;
    if ((length & (length + 1)) === 0) {
      const old = list;
      list = this.claim(2 * (length + 1));
      for (let index = 1; index <= length; index++) this.words[list + index] = this.words[old + index] as number;
      this.words[field + FAILED] = list;
    }
    this.words[list] = length + 1;
    this.words[list + length + 1] = supply;
  }

  /** 0 until they have been noted. The last edge is followed by one with no move. */
  firstEdge(field: Field, kind: number): Edge {
    return this.words[field + EDGES + kind] as Edge;
  }

  noteEdges(field: Field, kind: number, moves: Int32Array, count: number): Edge {
    const first = this.claim(count * EDGE_SIZE + 1);
    for (let index = 0; index < count; index++) {
      // One is added so that 0 can end the list.
      this.words[first + index * EDGE_SIZE] = (moves[index] as Move) + 1;
      this.words[first + index * EDGE_SIZE + 1] = UNFOLLOWED;
    }
    this.words[field + EDGES + kind] = first;
    return first;
  }

  /** Negative after the last. */
  moveAt(edge: Edge): Move {
    return (this.words[edge] as number) - 1;
  }

  targetAt(edge: Edge): Field {
    return this.words[edge + 1] as Field;
  }

  noteTarget(edge: Edge, target: Field): void {
    this.words[edge + 1] = target;
  }

  private holds(field: Field, board: Columns): boolean {
    return this.columns(field).every((column, x) => column === board[x]);
  }

  private create(board: Columns, rows: number, left: number, right: number): Field {
    if (++this.count > MAX_FIELDS)
      throw new RangeError(`the search met over ${MAX_FIELDS} boards; ask for fewer lines`);
    if (this.count > this.buckets.length) this.rehash();
    let cells = 0;
    let difference = 0;
    for (let x = 0; x < WIDTH; x++) {
      const count = countBits(board[x] as number);
      cells += count;
      difference = count - difference;
    }
    const field = this.claim(rows > PACKED_ROWS ? COLUMNS + WIDTH : COLUMNS);
    const { words } = this;
    words[field + LEFT] = left;
    words[field + RIGHT] = right;
    words[field + ROWS] = rows;
    words[field + NEEDED] = (rows * WIDTH - cells) >> 2;
    words[field + IMBALANCE] = Math.abs(difference) >> 1;
    if (rows > PACKED_ROWS) words.set(board, field + COLUMNS);
    this.file(field);
    return field;
  }

  private bucketOf(left: number, right: number): number {
    return Math.imul(Math.imul(left, 0x2c1b3c6d) ^ right, 0x297a2d39) >>> (Math.clz32(this.buckets.length) + 1);
  }

  private file(field: Field): void {
    const { words, buckets } = this;
    const bucket = this.bucketOf(words[field + LEFT] as number, words[field + RIGHT] as number);
    words[field + NEXT] = buckets[bucket] as Field;
    buckets[bucket] = field;
  }

  private rehash(): void {
    const old = this.buckets;
    this.buckets = new Int32Array(4 * old.length);
    for (let field of old) {
      while (field) {
        const next = this.words[field + NEXT] as Field;
        this.file(field);
        field = next;
      }
    }
  }

  /** The place of `size` new words, all 0. */
  private claim(size: number): number {
    if (this.used + size > this.words.length) {
      const larger = new Int32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.used += size;
    return this.used - size;
  }
}
