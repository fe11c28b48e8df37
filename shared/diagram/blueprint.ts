import { type Columns, countBits, createColumns, parseColumns, removeRows } from '../bot/columns';
import { applyMove, generateMoves, MAX_MOVES } from '../bot/moves';
import { geometryOf, type Move, moveOf, moveSpin, type PieceShape, packMove, placementOf } from '../bot/shapes';
import type { Placement } from '../engine/piece';
import { modern } from '../rules/modern';
import { isKind, KINDS, type Kind, type Point } from '../rules/ruleset';
import { piecesOfKind } from './rows';

/** Something to build. */
export interface Shape {
  /** Top first. A letter is a cell of that piece, and `X` one that is there from the start. */
  readonly rows: readonly string[];
  /** Whether the same pieces may fill the outline in any way. */
  readonly anyTiling?: boolean;
  /** Whether a T that is drawn in a slot, in rows that fill, must spin in and clear them. */
  readonly spins?: boolean;
}

export interface Supply {
  readonly hold: Kind | null;
  readonly queue: string;
  readonly canHold?: boolean;
}

/** In a queue, a piece that is not in view yet, and so may be the one that is needed. */
export const ANY_PIECE = '?';

/** One piece of a tiling, where it stands in the finished shape. */
interface Part {
  readonly kind: number;
  readonly outline: PieceShape;
  readonly x: number;
  /** The shape's row for each row of the piece. One that is placed after a clear skips the rows that went. */
  readonly ys: readonly number[];
}

/** Some of one tiling's parts, in place. */
export interface Stage {
  readonly parts: readonly Part[];
  /** A bit for each part. */
  readonly built: number;
  next?: { readonly kind: Kind; readonly move: Move; readonly to: Stage }[];
  /** All stages of this tiling that have been met. */
  readonly kin: Map<number, Stage>;
}

const geometry = geometryOf(modern);
/** Colours alone can leave very many ways to cut a large shape, and the first few will do. */
const MAX_TILINGS = 200;
/** An ordinary shape takes a few dozen steps to cut up, and as many to order. */
const MAX_STEPS = { cutting: 20_000, ordering: 4000 };
const moves = new Int32Array(MAX_MOVES);

function cellsOf({ outline, x, ys }: Part): Point[] {
  return outline.cells.map(([dx, dy]): Point => [x + dx, ys[dy] as number]);
}

/** Each way to take `count` rows from `first` up, passing over full ones only. */
function rowChoices(isFull: readonly boolean[], first: number, count: number): number[][] {
  if (count === 1) return [[first]];
  const choices: number[][] = [];
  for (let next = first + 1; next < isFull.length && (next === first + 1 || isFull[next - 1]); next++)
    choices.push(...rowChoices(isFull, next, count - 1).map((rest) => [first, ...rest]));
  return choices;
}

/** Every part whose lowest, leftmost cell is at a point. */
function partsAt(isFull: readonly boolean[], [x, y]: Point): Part[] {
  return geometry.pieces.flatMap(({ rotations }, kind) =>
    rotations
      .filter(({ twin }, rotation) => twin === rotation)
      .flatMap((outline) =>
        rowChoices(isFull, y, outline.height).map((ys) => ({
          kind,
          outline,
          x: x - Math.min(...outline.cells.filter(([, dy]) => dy === 0).map(([dx]) => dx)),
          ys,
        })),
      ),
  );
}

function tilingsOf({ rows, anyTiling }: Shape): Part[][] {
  const grid = rows.toReversed();
  const isFull = grid.map((row) => !row.includes('.'));
  const points = grid.flatMap((row, y) => [...row].flatMap((letter, x): Point[] => (isKind(letter) ? [[x, y]] : [])));
  const stock = KINDS.map((kind) => piecesOfKind(rows, kind));
  const bitOf = ([x, y]: Point): bigint => 1n << BigInt(y * geometry.width + x);
  const suits = (part: Part): boolean =>
    cellsOf(part).every(([x, y]) => (anyTiling ? isKind(grid[y]?.[x]) : grid[y]?.[x] === KINDS[part.kind]));
  const choices: { part: Part; cells: bigint }[][] = [];
  const tilings: Part[][] = [];
  const deadEnds = new Set<string>();
  let steps = 0;
  const cover = (parts: Part[], covered: bigint): void => {
    const [next, found, key] = [
      points.findIndex((point) => !(covered & bitOf(point))),
      tilings.length,
      `${covered} ${stock}`,
    ];
    if (next < 0) tilings.push(parts);
    if (next < 0 || deadEnds.has(key) || ++steps > MAX_STEPS.cutting) return;
    choices[next] ??= partsAt(isFull, points[next] as Point)
      .filter(suits)
      .map((part) => ({ part, cells: cellsOf(part).reduce((mask, cell) => mask | bitOf(cell), 0n) }));
    for (const { part, cells } of choices[next]) {
      if (covered & cells || stock[part.kind] === 0 || tilings.length >= MAX_TILINGS) continue;
      (stock[part.kind] as number)--;
      cover([...parts, part], covered | cells);
      (stock[part.kind] as number)++;
    }
    if (tilings.length === found) deadEnds.add(key);
  };
  if (stock.every(Number.isInteger)) cover([], 0n);
  return tilings;
}

/** A column as it would be had these full rows not cleared. */
function withRowsBack(column: number, rows: number): number {
  let whole = column;
  for (let left = rows; left !== 0; left &= left - 1) {
    const row = left & -left;
    whole = ((whole & -row) << 1) | row | (whole & (row - 1));
  }
  return whole;
}

/** The orders in which a shape can be built, with hold and soft drop and without half turns. */
export class Blueprint {
  private readonly ground: Columns;
  private readonly outline: Columns;
  private readonly fullRows: number;
  private tilings?: readonly Stage[];

  constructor(readonly shape: Shape) {
    this.ground = parseColumns(
      geometry.rules,
      shape.rows.map((row) => row.replace(/[^X]/g, '.')),
    );
    this.outline = parseColumns(geometry.rules, shape.rows);
    this.fullRows = this.outline.reduce((rows, column) => rows & column);
  }

  /** Empty if the colours do not part into whole pieces. */
  get start(): readonly Stage[] {
    this.tilings ??= tilingsOf(this.shape).map((parts) => ({ parts, built: 0, kin: new Map() }));
    return this.tilings;
  }

  isBuilt(stages: readonly Stage[]): boolean {
    return stages.some(({ parts, built }) => built === 2 ** parts.length - 1);
  }

  /** The stages that leave exactly this board. */
  stagesOn(board: Columns): Stage[] {
    const stages: Stage[] = [];
    // Any of the shape's full rows may have cleared already.
    for (let cleared = this.fullRows; ; cleared = (cleared - 1) & this.fullRows) {
      if (this.contains(board, cleared))
        stages.push(...this.stagesFilling(board.map((column) => withRowsBack(column, cleared))));
      if (cleared === 0) return stages;
    }
  }

  /** Empty if the placement is no part of the shape. */
  after(stages: readonly Stage[], placement: Placement): Stage[] {
    const played = moveOf(geometry, placement);
    const spinBits = packMove(0, 0, 0, 0, 3);
    const counts = (move: Move): boolean =>
      this.shape.spins && moveSpin(move) > 0 ? move === played : (move | spinBits) === (played | spinBits);
    return stages.flatMap((stage) =>
      this.exits(stage)
        .filter(({ move }) => counts(move))
        .map(({ to }) => to),
    );
  }

  /** The placements that finish the shape with these pieces; null if there are none. */
  plan(stages: readonly Stage[], { hold, queue, canHold = true }: Supply): Placement[] | null {
    const failed = new Map<Stage, Set<string>>();
    const finish = (
      stage: Stage,
      held: string,
      index: number,
      mayHold: boolean,
      isHoldEmpty = false,
    ): Move[] | null => {
      if (this.isBuilt([stage])) return [];
      const known = failed.get(stage) ?? new Set();
      if (known.has(held)) return null;
      const current = queue[index] ?? '';
      // No piece is held without need.
      const plain = isHoldEmpty ? held : current;
      for (const { kind, move, to } of this.exits(stage).toSorted(
        (a, b) => Number(b.kind === plain) - Number(a.kind === plain),
      )) {
        const isHeld = mayHold && kind === held;
        const isCurrent = kind === current || (!isHeld && current === ANY_PIECE);
        if (!isCurrent && !isHeld) continue;
        const rest = finish(to, isCurrent ? held : current, index + 1, true, isHoldEmpty && kind === held);
        if (rest) return [move, ...rest];
      }
      failed.set(stage, known.add(held));
      return null;
    };
    for (const stage of stages) {
      // An empty hold offers the same choices as one that has taken the current piece.
      const found = hold ? finish(stage, hold, 0, canHold) : finish(stage, queue[0] ?? '', 1, true, true);
      if (found) return found.map((move) => placementOf(geometry, move));
    }
    return null;
  }

  /** Some order in which the shape can be built, as piece letters; null if none turns up. */
  anyOrder(): string | null {
    const failed = new Set<Stage>();
    const finish = (stage: Stage): string | null => {
      if (this.isBuilt([stage])) return '';
      for (const { kind, to } of failed.has(stage) || failed.size > MAX_STEPS.ordering ? [] : this.exits(stage)) {
        const rest = finish(to);
        if (rest !== null) return kind + rest;
      }
      failed.add(stage);
      return null;
    };
    return this.start.reduce((order: string | null, stage) => order ?? finish(stage), null);
  }

  /** Review asks this of every page of the book at every piece, and the first column mostly says no. */
  private contains(board: Columns, cleared: number): boolean {
    for (let x = 0; x < geometry.width; x++) {
      const column = withRowsBack(board[x] as number, cleared);
      if (column & ~(this.outline[x] as number) || ~column & (this.ground[x] as number)) return false;
    }
    return true;
  }

  private stagesFilling(whole: Columns): Stage[] {
    const cells = whole.reduce((sum, column, x) => sum + countBits(column & ~(this.ground[x] as number)), 0);
    const isIn = ({ outline, x, ys }: Part): boolean =>
      outline.cells.every((cell) => ((whole[x + cell[0]] as number) >> (ys[cell[1]] as number)) & 1);
    return (cells % 4 === 0 ? this.start : []).flatMap(({ parts, kin }) => {
      const built = parts.reduce((mask, part, index) => mask | (Number(isIn(part)) << index), 0);
      if (4 * countBits(built) !== cells) return [];
      const stage = kin.get(built) ?? { parts, built, kin };
      kin.set(built, stage);
      return [stage];
    });
  }

  private exits(stage: Stage): NonNullable<Stage['next']> {
    if (stage.next) return stage.next;
    const { parts, built, kin } = stage;
    const board = this.ground.slice();
    for (const [index, part] of parts.entries())
      if ((built >> index) & 1) for (const [x, y] of cellsOf(part)) board[x] = (board[x] as number) | (1 << y);
    const cleared = board.reduce((full, column) => full & column);
    removeRows(board, geometry.width, cleared);
    stage.next = parts.flatMap((part, index) => {
      const move = (built >> index) & 1 ? undefined : this.moveFor(board, part, cleared);
      if (move === undefined) return [];
      const to = kin.get(built | (1 << index)) ?? { parts, built: built | (1 << index), kin };
      kin.set(to.built, to);
      return [{ kind: KINDS[part.kind] as Kind, move, to }];
    });
    return stage.next;
  }

  /** The spins with which a part may go in, the plainest first, and the lines that it then has to clear. */
  private demandOn(part: Part): { spins: readonly number[]; lines?: number } {
    const lines = part.ys.filter((y) => (this.fullRows >> y) & 1).length;
    const [bottom = 0, top = 0] = [part.ys[0], part.ys.at(-1)];
    const corners = part.outline.spinCorners.map(([dx, dy]) => {
      const y = part.ys[dy] ?? (dy < 0 ? bottom - 1 : top + 1);
      return y < 0 || (((this.outline[part.x + dx] ?? -1) >> y) & 1) === 1;
    });
    if (!this.shape.spins || lines === 0 || corners.filter(Boolean).length < 3) return { spins: [0, 1, 2] };
    return { spins: lines > 1 || (corners[0] && corners[1]) ? [2] : [2, 1], lines };
  }

  private moveFor(board: Columns, part: Part, cleared: number): Move | undefined {
    const { kind, outline, x, ys } = part;
    const [y = 0, ...above] = ys.map((row) => row - countBits(cleared & ((1 << row) - 1)));
    if (above.some((row, index) => row !== y + index + 1)) return undefined;
    const reached = moves.subarray(0, generateMoves(geometry, board, kind, false, moves));
    const { spins, lines } = this.demandOn(part);
    const move = spins.map((spin) => packMove(kind, outline.twin, x, y, spin)).find((each) => reached.includes(each));
    if (move === undefined || lines === undefined) return move;
    return countBits(applyMove(geometry, board, move, createColumns())) === lines ? move : undefined;
  }
}
