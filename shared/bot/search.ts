import { KINDS } from '../rules/ruleset';
import { Beam, Node } from './beam';
import { endsGame, Lookahead, TOP_OUT, UNKNOWN } from './lookahead';
import { generateMoves, MAX_MOVES } from './moves';
import { type Move, moveKind, placementOf } from './shapes';
import type { Placement, Situation } from './situation';
import { playStyleOf, WEIGHTS, type Weights } from './weights';

/** Without `stop`, a budget gives the same answer on every machine. */
export interface Budget {
  /** How many positions are followed at each piece. The work grows in step with it. */
  readonly width: number;
  /** How many pieces to look at, the current one included; by default all that can be seen. */
  readonly depth?: number;
  readonly halfTurns?: boolean;
  /** Asked now and then. Once it is true, the search answers with what it has. */
  readonly stop?: () => boolean;
}

export const HINT_BUDGET: Budget = { width: 400, halfTurns: true };

/** A first move, how many pieces ahead the search still followed it, and the best value that it found there. */
export interface Line {
  readonly move: Move;
  depth: number;
  value: number;
  /** The move that reached that value, and the trail to it. */
  last: Move;
  trail: number;
}

const STOP_CHECK_INTERVAL = 8;
/** With one preview, this share of the width is followed through each piece that may come after it. */
const GUESSED_SHARE = 0.25;

const moves = new Int32Array(MAX_MOVES);
const parent = new Node();
const child = new Node();

/** A beam search: at each piece, every move from the best positions so far. */
export class Search {
  private readonly situation: Situation;
  private readonly budget: Budget;
  private readonly lookahead: Lookahead;
  /** For each position that was expanded: its last move, and then the place of the position before it. */
  private readonly trails: number[] = [];

  constructor(situation: Situation, budget: Budget, weights: Weights = WEIGHTS[playStyleOf(situation)]) {
    this.situation = situation;
    this.budget = budget;
    this.lookahead = new Lookahead(situation, weights);
  }

  /** Every move of the piece that comes after `opening`, and of the one that hold would bring. */
  firstMoves(opening: readonly Move[] = []): Move[] {
    const { queue } = this.lookahead;
    const from = this.nodeAfter(opening);
    const movesOf = (kind = UNKNOWN): Move[] =>
      kind === UNKNOWN ? [] : [...moves.subarray(0, this.generate(from, kind))];
    const isHoldEmpty = opening.length === 0 && !this.situation.hold && from.reserve !== UNKNOWN;
    const [current, other] = isHoldEmpty ? [from.reserve, queue[0]] : [queue[opening.length], from.reserve];
    const own = movesOf(current);
    const canHold = opening.length > 0 || this.situation.canHold;
    return own.length > 0 && canHold && other !== current ? [...own, ...movesOf(other)] : own;
  }

  /** Best first. The moves of `opening` are played before any of `firstMoves`. */
  rank(firstMoves: readonly Move[], opening: readonly Move[] = []): Line[] {
    const { width, depth = Infinity, stop } = this.budget;
    const { queue, geometry } = this.lookahead;
    let beam = new Beam(width);
    let next = new Beam(width);
    const start = this.nodeAfter(opening);
    child.trail = -1;
    const lines = firstMoves.map((move, root): Line => {
      this.play(start, opening.length, move, child);
      child.root = root;
      beam.offer(child);
      return { move, depth: opening.length + 1, value: child.value, last: move, trail: -1 };
    });

    const plies = Math.min(depth, queue.length);
    let entries = beam.ranked();
    for (let ply = opening.length + 1; ply < plies && !stop?.(); ply++) {
      next.clear();
      for (let index = 0; index < entries.length; index++) {
        if (index % STOP_CHECK_INTERVAL === STOP_CHECK_INTERVAL - 1 && stop?.()) break;
        beam.read(entries[index] as number, parent);
        if (endsGame(parent.value)) break;
        const kind = queue[ply] as number;
        child.trail = this.trails.push(parent.move, parent.trail) - 2;
        this.expand(ply, kind, parent.reserve, next);
        if (parent.reserve !== UNKNOWN && parent.reserve !== kind) this.expand(ply, parent.reserve, kind, next);
      }
      [beam, next] = [next, beam];
      entries = beam.ranked();
      for (const entry of entries) {
        beam.read(entry, parent);
        record(lines[parent.root] as Line, ply + 1, parent.value, parent);
      }
    }

    if (geometry.rules.randomizer === 'even' && depth > plies) {
      for (const entry of entries.slice(0, Math.ceil(width * GUESSED_SHARE))) {
        beam.read(entry, parent);
        if (endsGame(parent.value)) break;
        record(lines[parent.root] as Line, plies + 1, this.meanOverKinds(plies), parent);
      }
    }
    return lines.sort((a, b) => b.depth - a.depth || b.value - a.value);
  }

  /** The moves that gave a line its value, from its first. */
  movesOf({ last, trail }: Line): Move[] {
    const found = [last];
    for (let at = trail; at >= 0; at = this.trails[at + 1] as number) found.unshift(this.trails[at] as Move);
    return found;
  }

  placements(): Placement[] {
    return this.rank(this.firstMoves()).map(({ move }) => placementOf(this.lookahead.geometry, move));
  }

  private play(from: Node, ply: number, move: Move, to: Node): void {
    const coming = this.lookahead.queue[ply] as number;
    this.lookahead.play(from, ply, move, moveKind(move) === coming ? from.reserve : coming, to);
  }

  private nodeAfter(opening: readonly Move[]): Node {
    return opening.reduce((from: Node, move, ply) => {
      const to = new Node();
      this.play(from, ply, move, to);
      return to;
    }, this.lookahead.start);
  }

  private generate({ board }: Node, kind: number): number {
    return generateMoves(this.lookahead.geometry, board, kind, this.budget.halfTurns === true, moves);
  }

  private expand(ply: number, kind: number, reserve: number, into: Beam): void {
    const count = this.generate(parent, kind);
    for (let index = 0; index < count; index++) {
      this.lookahead.play(parent, ply, moves[index] as Move, reserve, child, into.floor);
      into.offer(child);
    }
  }

  /** What `parent` is worth if any piece is as likely to come next as any other. */
  private meanOverKinds(ply: number): number {
    let total = 0;
    for (let kind = 0; kind < KINDS.length; kind++) {
      const count = this.generate(parent, kind);
      let best = parent.value - TOP_OUT;
      for (let index = 0; index < count; index++) {
        this.lookahead.play(parent, ply, moves[index] as Move, UNKNOWN, child, best);
        best = Math.max(best, child.value);
      }
      total += best;
    }
    return total / KINDS.length;
  }
}

function record(line: Line, depth: number, value: number, { move, trail }: Node): void {
  if (line.depth === depth && line.value >= value) return;
  line.depth = depth;
  line.value = value;
  line.last = move;
  line.trail = trail;
}

/** Every placement, best first; none if the current piece cannot spawn. */
export function think(situation: Situation, budget: Budget): Placement[] {
  return new Search(situation, budget).placements();
}
