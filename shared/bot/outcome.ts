import { cellsOf } from '../engine/piece';
import { isDifficult } from '../engine/scoring';
import type { Point } from '../rules/ruleset';
import { parseColumns } from './columns';
import type { Step } from './line';
import { type Profile, profileOf } from './profile';
import { GEOMETRY } from './shapes';
import type { Situation } from './situation';
import type { Reason } from './verdict';

/** Cells on one of the two boards, as it stands when that step's piece has locked and its rows have yet to clear. */
export interface Mark {
  readonly side: 'yours' | 'better';
  readonly step: number;
  readonly cells: readonly Point[];
}

export interface Finding {
  readonly reason: Reason;
  readonly mark: Mark;
}

/** A finding, if its condition holds. */
export type Candidate = readonly [holds: boolean, reason: Reason, mark: () => Mark];

export function profileIn({ rules, board }: Situation): Profile {
  return profileOf(GEOMETRY[rules], parseColumns(GEOMETRY[rules].rules, board));
}

/** One step of a line, with the board that it leaves in a player's terms. */
export class Outcome {
  readonly board: Profile;
  readonly lines: number;
  /** The lines, if a spin cleared them. */
  readonly spinLines: number;
  /** The lines, if they were neither a quad nor a spin. */
  readonly burned: number;
  readonly cells: Point[];

  constructor(
    readonly step: Step,
    private readonly side: Mark['side'],
    private readonly index: number,
  ) {
    const { lines, spin, piece } = step.lock;
    this.board = profileIn(step.after);
    this.lines = lines;
    this.spinLines = spin === 'none' ? 0 : lines;
    this.burned = isDifficult(lines, spin) ? 0 : lines;
    this.cells = cellsOf(GEOMETRY[step.before.rules].rules, piece);
  }

  /** The piece's cells that no clear takes away. */
  get staying(): Point[] {
    return this.cells.filter(([, y]) => !this.step.lock.rows.includes(y));
  }

  mark(cells: readonly Point[] = this.cells): Mark {
    return { side: this.side, step: this.index, cells };
  }

  markRows(): Mark {
    return this.mark(this.step.lock.rows.flatMap((y) => this.board.heights.map((_, x): Point => [x, y])));
  }

  /** For cells of the board after the clear. */
  markLeft(cells: readonly Point[]): Mark {
    return this.mark(cells.map(([x, y]) => [x, this.step.lock.rows.reduce((at, row) => at + Number(row <= at), y)]));
  }

  /** The open cells of columns, up to the lower neighbour. */
  markGaps(columns: readonly number[]): Mark {
    const { heights } = this.board;
    const rim = (x: number): number => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity);
    return this.markLeft(
      columns.flatMap((x) => column(x, heights[x] as number, Math.max(rim(x), (heights[x] as number) + 1))),
    );
  }

  /** The stack's cells from a height up. */
  markAbove(height: number): Mark {
    return this.markLeft(this.board.heights.flatMap((top, x) => column(x, height, top)));
  }

  /** The empty cells beside the surface's steps, the highest steps if there are any. */
  markSteps(): Mark {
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
