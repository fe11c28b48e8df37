import { cellsOf } from '../engine/piece';
import type { Step } from '../engine/play';
import { play } from '../engine/play';
import type { Rounds } from '../engine/turn';
import type { Work } from '../work';

/** A row keeps its identity while clears and garbage move it. */
export interface Row {
  /** The piece that cleared it, and the one that filled each cell. */
  clearedBy: number;
  readonly filledBy: number[];
}

export interface Cell {
  readonly row: Row;
  readonly x: number;
}

/** What became of one piece. */
export interface LedgerEntry extends Step {
  readonly cells: Cell[];
  /** The open cells that it put a roof over. */
  readonly covered: Cell[];
  /** The pieces whose cells it locked against, corners included. */
  readonly neighbours: number[];
  /** False where the board was replaced: a new round, an undo or an edit. */
  readonly follows: boolean;
}

const newRow = (): Row => ({ clearedBy: Infinity, filledBy: [] });
const shapeOf = (board: readonly string[]): string => board.join().replace(/[A-Z]/g, 'X');

/** How many garbage rows turned one board into the other; null if that is not what happened. */
function risenRows(from: readonly string[], to: readonly string[]): number | null {
  const isGarbage = to.slice(from.length).every((row) => /^[X.]+$/.test(row));
  return isGarbage && shapeOf(to.slice(0, from.length)) === shapeOf(from) ? to.length - from.length : null;
}

/** Follows every cell of a game from its lock to its clear. */
export function* ledgerOf(rounds: Rounds): Work<LedgerEntry[]> {
  const entries: LedgerEntry[] = [];
  let rows: Row[] = [];
  const firsts = new Set(rounds.map(([first]) => first));
  for (const [index, turn] of rounds.flat().entries()) {
    const { situation, played } = turn;
    const last = firsts.has(turn) ? undefined : entries.at(-1);
    const left = last?.after.board.slice(0, last.after.board.length - last.rose) ?? [];
    const risen = last ? risenRows(left, situation.board) : null;
    rows = risen === null ? [] : [...Array.from({ length: risen }, newRow), ...rows];
    const points = cellsOf(situation.rules, played.piece);
    while (rows.length <= Math.max(...points.map(([, y]) => y))) rows.push(newRow());

    const cellAt = (x: number, y: number): Cell => ({ row: rows[y] as Row, x });
    const isOpen = (x: number, y: number): boolean => (situation.board.at(-1 - y)?.[x] ?? '.') === '.';
    const covered: Cell[] = [];
    for (const [x, y] of points) {
      if (points.some((other) => other[0] === x && other[1] < y)) continue;
      for (let below = y - 1; below >= 0 && isOpen(x, below); below--) covered.push(cellAt(x, below));
    }
    const around = points.flatMap(([x, y]) =>
      [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => rows[y + dy]?.filledBy[x + dx])),
    );
    const neighbours = [...new Set(around)].filter((piece) => piece !== undefined);
    const cells = points.map(([x, y]) => cellAt(x, y));
    for (const { row, x } of cells) row.filledBy[x] = index;

    const step = play(situation, played);
    for (const y of step.lock.rows.toReversed()) for (const row of rows.splice(y, 1)) row.clearedBy = index;
    entries.push({ ...step, cells, covered, neighbours, follows: risen !== null });
    yield;
  }
  return entries;
}
