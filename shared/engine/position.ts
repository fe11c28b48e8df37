import { KINDS, type Kind, type Ruleset, type Spin } from '../rules/ruleset';
import { type Board, copyBoard, formatBoard, parseBoard } from './board';
import type { Garbage } from './garbage';
import type { Phase } from './phase';
import type { Piece } from './piece';
import { type PieceSource, pieceAt } from './random';
import type { Streaks } from './scoring';

/** The live form of a position, changed in place: one well and its pieces, and all that undo restores. */
export interface Position extends Streaks {
  readonly rules: Ruleset;
  readonly source: PieceSource;
  board: Board;
  /** Null before the first spawn and once the game is over. */
  piece: Piece | null;
  /** What the piece would count as if it locked now. */
  spin: Spin;
  /** At least as many pieces as the ruleset previews. */
  queue: Kind[];
  /** How many pieces have been taken from the source. */
  drawn: number;
  hold: Kind | null;
  holdUsed: boolean;
  startLevel: number;
  levelsUp: boolean;
  score: number;
  lines: number;
  pieces: number;
  attack: number;
  /** Oldest first. It is replaced, never changed in place. */
  garbage: readonly Garbage[];
  /** In a round of a match, and in Practice under rules that have an opening. */
  phase?: Phase;
  /** What a restart returns to, where positions can be set. */
  start: Layout | undefined;
  over: boolean;
}

/** A position at the start of a piece, as files store it. */
export interface Layout {
  /** Rows of letters, top first, ending at the floor. `X` is garbage. */
  board: string[];
  /** Piece letters, the current one first. The source goes on from `drawn` after them. */
  queue: string;
  drawn: number;
  hold: Kind | null;
  combo: number;
  backToBack: boolean;
  chain?: number;
  garbage?: Garbage[];
  phase?: Phase;
}

export const EMPTY_LAYOUT: Layout = { board: [], queue: '', drawn: 0, hold: null, combo: 0, backToBack: false };

export function refillQueue(position: Position): void {
  const { rules, queue } = position;
  while (queue.length < rules.previews) queue.push(pieceAt(rules, position.source, position.drawn++));
}

/** The first piece waits in the queue until `spawnNext`. */
export function createPosition(rules: Ruleset, source: PieceSource, layout: Layout = EMPTY_LAYOUT): Position {
  const position: Position = {
    rules,
    source,
    board: parseBoard(rules, layout.board),
    piece: null,
    spin: 'none',
    queue: [...layout.queue] as Kind[],
    drawn: layout.drawn,
    hold: rules.hold ? layout.hold : null,
    holdUsed: false,
    combo: layout.combo,
    backToBack: layout.backToBack,
    chain: layout.chain ?? 0,
    startLevel: 1,
    levelsUp: false,
    score: 0,
    lines: 0,
    pieces: 0,
    attack: 0,
    garbage: layout.garbage ?? [],
    phase: layout.phase,
    start: undefined,
    over: false,
  };
  refillQueue(position);
  return position;
}

export function clonePosition(position: Position): Position {
  const copy = { ...position };
  copy.board = copyBoard(position.board);
  copy.queue = position.queue.slice();
  return copy;
}

/** Gives a fresh well the running totals of the one it replaces. */
export function withTotalsOf({ score, lines, pieces, attack }: Position, fresh: Position): Position {
  return Object.assign(fresh, { score, lines, pieces, attack });
}

export function layoutOf(position: Position): Layout {
  const { rules, board, piece, queue, drawn, hold, combo, backToBack, chain, garbage, phase } = position;
  return {
    board: formatBoard(rules, board),
    queue: (piece?.kind ?? '') + queue.join(''),
    drawn,
    hold,
    combo,
    backToBack,
    ...(chain > 0 && { chain }),
    ...(garbage.length > 0 && { garbage: garbage.map(({ rows, hole }) => ({ rows, hole })) }),
    ...(phase && { phase }),
  };
}

export function levelOf({ rules, startLevel, levelsUp, lines }: Position): number {
  return startLevel + (levelsUp && rules.linesPerLevel > 0 ? Math.floor(lines / rules.linesPerLevel) : 0);
}

/** How many pieces of the queue come before the next bag begins. A queue that was set counts as bags back from its end. */
export function piecesLeftInBag({ queue, drawn }: Position): number {
  return (((queue.length - drawn) % KINDS.length) + KINDS.length) % KINDS.length;
}
