import type { Placement } from '../engine/piece';
import type { Situation } from '../engine/situation';
import { type Address, kernel, LIST, wellOf, words } from './kernel';
import { Lookahead, UNKNOWN } from './lookahead';
import type { Move } from './shapes';
import { WEIGHTS, type Weights, weightSetOf } from './weights';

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

/** A first move, how many pieces ahead the search still followed it, and the best value that it found there. */
export interface Branch {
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

/** A beam search: at each piece, every move from the best positions so far. */
export class Search {
  private readonly situation: Situation;
  private readonly budget: Budget;
  readonly lookahead: Lookahead;
  /** For each position that was expanded: its last move, and then the place of the position before it. */
  private readonly trails: number[] = [];

  constructor(situation: Situation, budget: Budget, weights: Weights = WEIGHTS[weightSetOf(situation)]) {
    this.situation = situation;
    this.budget = budget;
    this.lookahead = new Lookahead(situation, weights, budget.halfTurns === true);
  }

  /** Every move of the piece that comes after `opening`, and of the one that hold would bring. */
  firstMoves(opening: readonly Move[] = []): Move[] {
    const { queue } = this.lookahead;
    const from = this.lookahead.startAfter(opening);
    const movesOf = (kind = UNKNOWN): Move[] => (kind === UNKNOWN ? [] : this.generate(from, kind));
    const reserve = kernel.nodeReserve(from);
    const isHoldEmpty = opening.length === 0 && !this.situation.hold && reserve !== UNKNOWN;
    const [current, other] = isHoldEmpty ? [reserve, queue[0]] : [queue[opening.length], reserve];
    const own = movesOf(current);
    const canHold = opening.length > 0 || this.situation.canHold;
    return own.length > 0 && canHold && other !== current ? [...own, ...movesOf(other)] : own;
  }

  /**
   * Best first. The moves of `opening` are played before any of `firstMoves`. A `guide` is a line from the only first move
   * that the beam never drops: every way of leaving it is tried too.
   */
  rank(firstMoves: readonly Move[], opening: readonly Move[] = [], guide: readonly Move[] = []): Branch[] {
    const { width, depth = Infinity, stop } = this.budget;
    const { lookahead } = this;
    const guided = lookahead.startAfter(opening);
    kernel.openBeams(width);
    const lines = firstMoves.map(
      (move, root): Branch => ({
        move,
        depth: opening.length + 1,
        value: kernel.offerFirst(move, root),
        last: move,
        trail: -1,
      }),
    );

    const plies = Math.min(depth, lookahead.queue.length);
    let nodes = closeBeam();
    for (let ply = opening.length + 1; ply < plies && !stop?.(); ply++) {
      const followed = guide[ply - opening.length - 1];
      if (followed !== undefined) kernel.advanceStart(followed);
      lookahead.enter(ply);
      if (followed !== undefined) kernel.expand(guided, -1);
      for (const [index, node] of nodes.entries()) {
        if (kernel.endsGame(node) || (index % STOP_CHECK_INTERVAL === STOP_CHECK_INTERVAL - 1 && stop?.())) break;
        kernel.expand(node, this.trails.push(kernel.nodeMove(node), kernel.nodeTrail(node)) - 2);
      }
      nodes = closeBeam();
      for (const node of nodes) record(lines, node, ply + 1, kernel.nodeValue(node));
    }

    if (lookahead.geometry.rules.randomizer === 'even' && depth > plies) {
      lookahead.enter(plies);
      for (const node of nodes.slice(0, Math.ceil(width * GUESSED_SHARE))) {
        if (kernel.endsGame(node)) break;
        record(lines, node, plies + 1, kernel.meanOverKinds(node));
      }
    }
    return lines.sort((a, b) => b.depth - a.depth || b.value - a.value);
  }

  /** The moves that gave a line its value, from its first. */
  movesOf({ last, trail }: Branch): Move[] {
    const found = [last];
    for (let at = trail; at >= 0; at = this.trails[at + 1] as number) found.unshift(this.trails[at] as Move);
    return found;
  }

  placements(): Placement[] {
    return this.lookahead.placementsAfter(
      [],
      this.rank(this.firstMoves()).map(({ move }) => move),
    );
  }

  private generate(node: Address, kind: number): Move[] {
    const well = wellOf(this.lookahead.geometry);
    const count = kernel.generateMoves(
      well,
      node,
      kind,
      this.budget.halfTurns === true,
      kernel.nodeCombo(node) > 0,
      LIST,
    );
    return [...words().subarray(LIST >> 2, (LIST >> 2) + count)];
  }
}

/** The nodes of the beam that has just been filled, best first. */
function closeBeam(): Address[] {
  const entries: number[] = [];
  const values: number[] = [];
  for (let entry = 0, size = kernel.turnBeams(); entry < size; entry++) {
    entries.push(entry);
    values.push(kernel.nodeValue(kernel.nodeAt(entry)));
  }
  return entries.sort((a, b) => (values[b] as number) - (values[a] as number)).map((entry) => kernel.nodeAt(entry));
}

function record(lines: readonly Branch[], node: Address, depth: number, value: number): void {
  const line = lines[kernel.nodeRoot(node)] as Branch;
  if (line.depth === depth && line.value >= value) return;
  line.depth = depth;
  line.value = value;
  line.last = kernel.nodeMove(node);
  line.trail = kernel.nodeTrail(node);
}

/** Every placement, best first; none if the current piece cannot spawn. */
export function think(situation: Situation, budget: Budget): Placement[] {
  return new Search(situation, budget).placements();
}
