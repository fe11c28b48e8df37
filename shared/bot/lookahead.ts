import { KINDS, type Kind } from '../rules/ruleset';
import { type Columns, parseColumns } from './columns';
import { type Address, kernel, putBoard, useWeights, WELLS } from './kernel';
import { GEOMETRY, type Geometry, type Move } from './shapes';
import type { Situation } from './situation';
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
  private readonly board: Columns;

  constructor(
    private readonly situation: Situation,
    private readonly weights: Weights,
    private readonly halfTurns: boolean,
  ) {
    this.geometry = GEOMETRY[situation.rules];
    const { rules } = this.geometry;
    const letters = (rules.hold ? (situation.hold ?? '') : '') + situation.queue;
    const kinds = [...letters].map((letter) => KINDS.indexOf(letter as Kind));
    this.reserve = rules.hold && kinds.length > 1 ? (kinds.shift() as number) : UNKNOWN;
    this.queue = kinds;
    this.board = parseColumns(rules, situation.board);
  }

  /** Takes the kernel over from any other search, plays `opening`, and returns the node that it leads to. */
  startAfter(opening: readonly Move[]): Address {
    const { rules, board, combo, backToBack, incoming } = this.situation;
    const garbage = Math.min(board.filter((row) => row.includes('X')).length, this.geometry.rules.visibleRows);
    useWeights(this.weights);
    const columns = putBoard(this.board);
    const start = kernel.begin(
      WELLS[rules],
      this.halfTurns,
      columns,
      this.reserve,
      combo,
      backToBack,
      incoming,
      garbage,
    );
    for (const [ply, move] of opening.entries()) {
      this.enter(ply);
      kernel.advanceStart(move);
    }
    this.enter(opening.length);
    return start;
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
