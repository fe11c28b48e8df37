import { columnAt } from './board';
import { boardOf, copyNode, NODE_BYTES, Node } from './node';

const HASHED_COLUMNS: i32 = 10;

function hashOf(node: Node): u32 {
  const streaks = (i32(node.chain >= 0) << 3) + (node.combo << 4) + (node.charge << 20);
  let hash = u32(node.reserve + 1 + streaks + (node.risen << 12));
  for (let x = 0; x < HASHED_COLUMNS; x++) hash = ((hash ^ (hash >> 15)) * 0x2c1b3c6d) ^ columnAt(boardOf(node), x);
  hash = (hash ^ (hash >> 15)) * 0x2c1b3c6d;
  return hash ^ (hash >> 16);
}

function bucketsFor(capacity: i32): i32 {
  return 16 << (32 - clz(capacity));
}

export function beamBytes(capacity: i32): i32 {
  return (capacity * (NODE_BYTES + 4) + 4 * bucketsFor(capacity) + 15) & ~15;
}

/** The best nodes offered so far, each position once. */
@unmanaged
export class Beam {
  /** What a node must be worth more than, to get in. */
  floor: f64 = 0;
  size: i32 = 0;
  private capacity: i32 = 0;
  private nodes: usize = 0;
  /** The nodes, with the worst on top. */
  private heap: usize = 0;
  /** The latest node for the low bits of a hash. */
  private seen: usize = 0;

  /** Takes `beamBytes(capacity)` bytes from `at`. */
  open(at: usize, capacity: i32): void {
    this.capacity = capacity;
    this.nodes = at;
    this.heap = at + capacity * NODE_BYTES;
    this.seen = this.heap + 4 * capacity;
    this.clear();
  }

  clear(): void {
    this.size = 0;
    this.floor = -Infinity;
    memory.fill(this.seen, 0, 4 * bucketsFor(this.capacity));
  }

  at(entry: i32): Node {
    return changetype<Node>(this.nodes + entry * NODE_BYTES);
  }

  offer(node: Node): void {
    if (node.value <= this.floor) return;
    const hash = hashOf(node);
    const bucket = this.seen + 4 * (hash & (bucketsFor(this.capacity) - 1));
    let kept = changetype<Node>(load<usize>(bucket));
    if (boardOf(kept) !== 0 && kept.hash === i32(hash)) {
      if (node.value <= kept.value) return;
    } else if (this.size === this.capacity) {
      kept = this.inPlace(0);
    } else {
      kept = this.at(this.size);
      kept.place = this.size++;
    }
    const place = kept.place;
    store<usize>(bucket, boardOf(kept));
    copyNode(node, kept);
    kept.hash = hash;
    this.settle(kept, place);
    if (this.size === this.capacity) this.floor = this.inPlace(0).value;
  }

  private inPlace(place: i32): Node {
    return changetype<Node>(load<usize>(this.heap + 4 * place));
  }

  private put(node: Node, place: i32): void {
    store<usize>(this.heap + 4 * place, boardOf(node));
    node.place = place;
  }

  /** Moves a node whose value is new up or down the heap. */
  private settle(node: Node, from: i32): void {
    let place = from;
    for (;;) {
      let next = (place - 1) >> 1;
      if (place === 0 || this.inPlace(next).value <= node.value) {
        next = 2 * place + 1;
        if (next >= this.size) break;
        if (next + 1 < this.size) next += i32(this.inPlace(next + 1).value < this.inPlace(next).value);
        if (this.inPlace(next).value >= node.value) break;
      }
      this.put(this.inPlace(next), place);
      place = next;
    }
    this.put(node, place);
  }
}
