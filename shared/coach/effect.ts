import { cellsOf } from '../engine/piece';
import type { Step } from '../engine/play';
import { isDifficult } from '../engine/scoring';
import type { Point } from '../rules/ruleset';
import { type Profile, profileLeftBy } from './profile';
import type { MarkedCells, Reason } from './verdict';

export interface Finding {
  readonly reason: Reason;
  readonly mark: MarkedCells;
}

/** A finding, if its condition holds. */
export type Candidate = readonly [holds: boolean, reason: Reason, mark: () => MarkedCells];

/** One step of a line, with the board that it leaves in a player's terms. */
export class Effect {
  readonly board: Profile;
  readonly lines: number;
  /** The lines, if a spin cleared them. */
  readonly spinLines: number;
  /** The lines, if they were neither a quad nor a spin. */
  readonly burned: number;
  readonly cells: Point[];

  constructor(
    readonly step: Step,
    private readonly side: MarkedCells['side'],
    private readonly index: number,
  ) {
    const { lines, spin, piece } = step.lock;
    this.board = profileLeftBy(step);
    this.lines = lines;
    this.spinLines = spin === 'none' ? 0 : lines;
    this.burned = isDifficult(lines, spin) ? 0 : lines;
    this.cells = cellsOf(step.before.rules, piece);
  }

  /** The piece's cells that no clear takes away. */
  get staying(): Point[] {
    return this.cells.filter(([, y]) => !this.step.lock.rows.includes(y));
  }

  mark(cells: readonly Point[] = this.cells): MarkedCells {
    return { side: this.side, step: this.index, cells };
  }

  markRows(): MarkedCells {
    return this.mark(this.step.lock.rows.flatMap((y) => this.board.heights.map((_, x): Point => [x, y])));
  }

  /** For cells of the board after the clear. */
  markLeft(cells: readonly Point[]): MarkedCells {
    return this.mark(cells.map(([x, y]) => [x, this.step.lock.rows.reduce((at, row) => at + Number(row <= at), y)]));
  }

  /** The open cells of columns, up to the lower neighbour. */
  markGaps(columns: readonly number[]): MarkedCells {
    const { heights } = this.board;
    const rim = (x: number): number => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity);
    return this.markLeft(
      columns.flatMap((x) => column(x, heights[x] as number, Math.max(rim(x), (heights[x] as number) + 1))),
    );
  }

  /** The stack's cells from a height up. */
  markAbove(height: number): MarkedCells {
    return this.markLeft(this.board.heights.flatMap((top, x) => column(x, height, top)));
  }

  /** The empty cells beside the surface's steps, the highest steps if there are any. */
  markSteps(): MarkedCells {
    const { heights } = this.board;
    const stepsOver = (rows: number): Point[] =>
      heights.flatMap((height, x) => {
        const rim = Math.max(heights[x - 1] ?? 0, heights[x + 1] ?? 0);
        return rim - height > rows && x !== this.board.gaps[0] ? column(x, height, rim) : [];
      });
    return this.markLeft([stepsOver(1), stepsOver(0)].find((cells) => cells.length > 0) ?? []);
  }
}

export function column(x: number, from: number, to: number): Point[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index): Point => [x, from + index]);
}
