import { SEALED_LETTER } from '../engine/board';
import type { Placement } from '../engine/piece';
import { shifted } from '../engine/piece';
import type { Situation } from '../engine/situation';
import { KINDS, type Kind } from '../rules/ruleset';
import { type Columns, parseColumns } from './columns';
import { type Address, kernel, putBoard, useRules, useWeights, wellOf } from './kernel';
import { type Geometry, geometryOf, type Move, moveOf, placementOf } from './shapes';
import type { Weights } from './weights';

export const UNKNOWN = -1;
const T = KINDS.indexOf('T');

/**
 * A situation as the kernel's search takes it.
 * An empty hold offers the same choices as one that holds the current piece, so the search always has a reserve.
 */
export class Lookahead {
  readonly geometry: Geometry;
  /** The piece that comes up at each ply. */
  readonly queue: readonly number[];
  private readonly reserve: number;
  /** The kernel's boards leave out sealed rows, and it keeps count of them. */
  private readonly board: Columns;
  private readonly sealed: number;

  constructor(
    private readonly situation: Situation,
    private readonly weights: Weights,
    private readonly halfTurns: boolean,
  ) {
    this.geometry = geometryOf(situation.rules);
    const { rules } = this.geometry;
    const holds = rules.hold && situation.skills?.hold !== false;
    const letters = (holds ? (situation.hold ?? '') : '') + situation.queue;
    const kinds = [...letters].map((letter) => KINDS.indexOf(letter as Kind));
    this.reserve = holds && kinds.length > 1 ? (kinds.shift() as number) : UNKNOWN;
    this.queue = kinds;
    const open = situation.board.filter((row) => !row.includes(SEALED_LETTER));
    this.sealed = situation.board.length - open.length;
    this.board = parseColumns(rules, open);
  }

  /** Takes the kernel over from any other search, plays `opening`, and returns the node that it leads to. */
  startAfter(opening: readonly Move[]): Address {
    const { rules, board, combo, backToBack, chain, incoming } = this.situation;
    const garbage = Math.min(board.filter((row) => row.includes('X')).length, rules.visibleRows);
    const links = backToBack ? chain : -1;
    useWeights(this.weights);
    useRules(this.situation);
    const [well, columns] = [wellOf(this.geometry), putBoard(this.board)];
    const start = kernel.begin(
      well,
      this.halfTurns,
      columns,
      this.reserve,
      combo,
      links,
      incoming,
      this.sealed,
      garbage,
    );
    for (const [ply, move] of opening.entries()) {
      this.enter(ply);
      kernel.advanceStart(move);
    }
    this.enter(opening.length);
    return start;
  }

  /** The placements that some moves would be after `opening`, lifted by the garbage that has risen. */
  placementsAfter(opening: readonly Move[], moves: readonly Move[]): Placement[] {
    const risen = kernel.nodeRisen(this.startAfter(opening));
    return moves.map((move) => placementOf(this.geometry, move, risen));
  }

  placementsIn(line: readonly Move[]): Placement[] {
    return line.flatMap((move, ply) => this.placementsAfter(line.slice(0, ply), [move]));
  }

  /** The move that a first placement is. */
  moveOf({ piece, spin }: Placement): Move {
    return moveOf(this.geometry, { piece: shifted(piece, 0, -this.sealed), spin });
  }

  enter(ply: number): void {
    const { queue } = this;
    // Beyond the previews, a T is expected one bag after the last.
    const expectedT = Math.max(queue.length, queue.includes(T) ? queue.lastIndexOf(T) + KINDS.length : 0);
    const nextT = queue.indexOf(T, ply + 1);
    const waitForT = Math.max(0, (nextT < 0 ? expectedT : nextT) - ply - 1);
    kernel.setPly(ply, queue[ply] ?? UNKNOWN, queue[ply + 1] ?? UNKNOWN, waitForT);
  }
}
