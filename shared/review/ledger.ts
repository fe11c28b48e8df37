import { type Step, stepOf } from '../bot/line';
import { type Goal, type Placement, type Situation, situationOf } from '../bot/situation';
import { cellsOf } from '../engine/piece';
import type { Moment } from '../replay/moments';
import { RULESETS } from '../rules';
import type { Work } from '../work';

/** One piece of a game: what the player saw as it came, and where it went. */
export interface Turn {
  readonly situation: Situation;
  readonly played: Placement;
}

export function turnOf(goal: Goal, { scene, incoming, hands, lock: { piece, spin } }: Moment): Turn {
  return {
    situation: { ...situationOf(RULESETS[scene.rules], goal, scene.layout, incoming), hands },
    played: { piece, spin },
  };
}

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
export interface Entry extends Step {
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
export function* ledgerOf(turns: readonly Turn[]): Work<Entry[]> {
  const entries: Entry[] = [];
  let rows: Row[] = [];
  for (const [index, { situation, played }] of turns.entries()) {
    const last = entries.at(-1);
    const risen = last && !last.topsOut ? risenRows(last.after.board, situation.board) : null;
    rows = risen === null ? [] : [...Array.from({ length: risen }, newRow), ...rows];
    const points = cellsOf(RULESETS[situation.rules], played.piece);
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

    const step = stepOf(situation, played);
    for (const y of step.lock.rows.toReversed()) for (const row of rows.splice(y, 1)) row.clearedBy = index;
    entries.push({ ...step, cells, covered, neighbours, follows: risen !== null });
    yield;
  }
  return entries;
}
