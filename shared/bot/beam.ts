import { type Columns, createColumns, MAX_WIDTH } from './columns';

/** A position some pieces ahead. The search keeps one or two of these and copies them to and from a beam. */
export class Node {
  readonly board: Columns = createColumns();
  /** Which of the first moves led here. */
  root = 0;
  /** The last move, and where the search has noted the moves before it. */
  move = 0;
  trail = -1;
  /** The piece that can be played instead of the next one, or -1. */
  reserve = -1;
  combo = 0;
  backToBack = 0;
  /** Garbage rows that can still be cancelled, that have risen, and that were on the board to begin with. */
  incoming = 0;
  risen = 0;
  garbage = 0;
  /** What the moves so far have earned, and that plus the worth of the position. */
  earned = 0.5;
  value = 0.5;
}

const STRIDE = MAX_WIDTH + 9;

function hashOf(node: Node): number {
  let hash = node.reserve + 1 + (node.backToBack << 3) + (node.combo << 4) + (node.risen << 12);
  for (let x = 0; x < MAX_WIDTH; x++) {
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ (node.board[x] as number);
  }
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return hash ^ (hash >>> 16);
}

/** The best nodes offered so far, each position once, in flat arrays so that a search makes no garbage. */
export class Beam {
  private size = 0;
  private readonly capacity: number;
  private readonly fields: Int32Array;
  private readonly earned: Float64Array;
  private readonly values: Float64Array;
  private readonly hashes: Int32Array;
  /** Entries, with the worst on top, and where each entry stands in that heap. */
  private readonly heap: Int32Array;
  private readonly places: Int32Array;
  /** The latest entry for the low bits of a hash. */
  private readonly seen: Int32Array;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.fields = new Int32Array(capacity * STRIDE);
    this.earned = new Float64Array(capacity);
    this.values = new Float64Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.heap = new Int32Array(capacity);
    this.places = new Int32Array(capacity);
    this.seen = new Int32Array(16 << (32 - Math.clz32(capacity)));
  }

  clear(): void {
    this.size = 0;
  }

  /** What a node must be worth more than, to get in. */
  get floor(): number {
    return this.size === this.capacity ? (this.values[this.heap[0] as number] as number) : -Infinity;
  }

  offer(node: Node): void {
    const { values, heap } = this;
    const full = this.size === this.capacity;
    if (full && node.value <= (values[heap[0] as number] as number)) return;
    const hash = hashOf(node);
    const bucket = hash & (this.seen.length - 1);
    let entry = this.seen[bucket] as number;
    if (entry < this.size && this.hashes[entry] === hash) {
      if (node.value <= (values[entry] as number)) return;
    } else if (full) {
      entry = heap[0] as number;
    } else {
      entry = this.size++;
      this.places[entry] = entry;
    }
    this.seen[bucket] = entry;
    this.hashes[entry] = hash;
    this.write(entry, node);
    this.settle(entry);
  }

  /** The entries, best first. */
  ranked(): number[] {
    const { values } = this;
    const entries: number[] = [];
    for (let entry = 0; entry < this.size; entry++) entries.push(entry);
    return entries.sort((a, b) => (values[b] as number) - (values[a] as number));
  }

  read(entry: number, node: Node): void {
    const { fields } = this;
    let at = entry * STRIDE;
    for (let x = 0; x < MAX_WIDTH; x++) node.board[x] = fields[at++] as number;
    node.root = fields[at++] as number;
    node.move = fields[at++] as number;
    node.trail = fields[at++] as number;
    node.reserve = fields[at++] as number;
    node.combo = fields[at++] as number;
    node.backToBack = fields[at++] as number;
    node.incoming = fields[at++] as number;
    node.risen = fields[at++] as number;
    node.garbage = fields[at] as number;
    node.earned = this.earned[entry] as number;
    node.value = this.values[entry] as number;
  }

  private write(entry: number, node: Node): void {
    const { fields } = this;
    let at = entry * STRIDE;
    for (let x = 0; x < MAX_WIDTH; x++) fields[at++] = node.board[x] as number;
    fields[at++] = node.root;
    fields[at++] = node.move;
    fields[at++] = node.trail;
    fields[at++] = node.reserve;
    fields[at++] = node.combo;
    fields[at++] = node.backToBack;
    fields[at++] = node.incoming;
    fields[at++] = node.risen;
    fields[at] = node.garbage;
    this.earned[entry] = node.earned;
    this.values[entry] = node.value;
  }

  /** Moves an entry whose value is new up or down the heap. */
  private settle(entry: number): void {
    const { heap, places, values, size } = this;
    const value = values[entry] as number;
    let place = places[entry] as number;
    for (;;) {
      let next = (place - 1) >> 1;
      if (place === 0 || (values[heap[next] as number] as number) <= value) {
        next = 2 * place + 1;
        if (next >= size) break;
        const left = values[heap[next] as number] as number;
        if (next + 1 < size && (values[heap[next + 1] as number] as number) < left) next++;
        if ((values[heap[next] as number] as number) >= value) break;
      }
      const other = heap[next] as number;
      heap[place] = other;
      places[other] = place;
      place = next;
    }
    heap[place] = entry;
    places[entry] = place;
  }
}
