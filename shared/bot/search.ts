import { KINDS, type Kind } from '../rules/ruleset';
import { Beam, Node } from './beam';
import { endsGame, Lookahead, TOP_OUT, UNKNOWN } from './lookahead';
import { generateMoves, MAX_MOVES } from './moves';
import { type Move, moveKind, placementOf } from './shapes';
import type { Placement, Situation } from './situation';
import { styleOf, WEIGHTS, type Weights } from './weights';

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

  constructor(situation: Situation, budget: Budget, weights: Weights = WEIGHTS[styleOf(situation)]) {
    this.situation = situation;
    this.budget = budget;
    this.lookahead = new Lookahead(situation, weights);
  }

  /** Every move of the current piece, and of the one that hold would bring. */
  firstMoves(): Move[] {
    const { queue, hold, canHold } = this.situation;
    const { geometry, start } = this.lookahead;
    const movesOf = (letter: string | undefined): Move[] =>
      letter ? [...moves.subarray(0, this.generate(start, KINDS.indexOf(letter as Kind)))] : [];
    const own = movesOf(queue[0]);
    const other = hold ?? queue[1];
    return own.length > 0 && canHold && geometry.rules.hold && other !== queue[0] ? [...own, ...movesOf(other)] : own;
  }

  /** Best first. */
  rank(firstMoves: readonly Move[]): Line[] {
    const { width, depth = Infinity, stop } = this.budget;
    const { queue, start, geometry } = this.lookahead;
    let beam = new Beam(width);
    let next = new Beam(width);
    const lines = firstMoves.map((move, root): Line => {
      const reserve = moveKind(move) === queue[0] ? start.reserve : (queue[0] as number);
      this.lookahead.play(start, 0, move, reserve, child);
      child.root = root;
      beam.offer(child);
      return { move, depth: 1, value: child.value };
    });

    const plies = Math.min(depth, queue.length);
    let entries = beam.ranked();
    for (let ply = 1; ply < plies && !stop?.(); ply++) {
      next.clear();
      for (let index = 0; index < entries.length; index++) {
        if (index % STOP_CHECK_INTERVAL === STOP_CHECK_INTERVAL - 1 && stop?.()) break;
        beam.read(entries[index] as number, parent);
        if (endsGame(parent.value)) break;
        const kind = queue[ply] as number;
        this.expand(ply, kind, parent.reserve, next);
        if (parent.reserve !== UNKNOWN && parent.reserve !== kind) this.expand(ply, parent.reserve, kind, next);
      }
      [beam, next] = [next, beam];
      entries = beam.ranked();
      for (const entry of entries) {
        beam.read(entry, parent);
        record(lines[parent.root] as Line, ply + 1, parent.value);
      }
    }

    if (geometry.rules.randomizer === 'even' && depth > plies) {
      for (const entry of entries.slice(0, Math.ceil(width * GUESSED_SHARE))) {
        beam.read(entry, parent);
        if (endsGame(parent.value)) break;
        record(lines[parent.root] as Line, plies + 1, this.meanOverKinds(plies));
      }
    }
    return lines.sort((a, b) => b.depth - a.depth || b.value - a.value);
  }

  placements(): Placement[] {
    return this.rank(this.firstMoves()).map(({ move }) => placementOf(this.lookahead.geometry, move));
  }

  private generate({ board }: Node, kind: number): number {
    return generateMoves(this.lookahead.geometry, board, kind, this.budget.halfTurns === true, moves);
  }

  private expand(ply: number, kind: number, reserve: number, into: Beam): void {
    const count = this.generate(parent, kind);
    for (let index = 0; index < count; index++) {
      this.lookahead.play(parent, ply, moves[index] as Move, reserve, child);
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
        this.lookahead.play(parent, ply, moves[index] as Move, UNKNOWN, child);
        best = Math.max(best, child.value);
      }
      total += best;
    }
    return total / KINDS.length;
  }
}

function record(line: Line, depth: number, value: number): void {
  if (line.depth === depth && line.value >= value) return;
  line.depth = depth;
  line.value = value;
}

/** Every placement, best first; none if the current piece cannot spawn. */
export function think(situation: Situation, budget: Budget): Placement[] {
  return new Search(situation, budget).placements();
}
