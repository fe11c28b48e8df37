import type { Spin } from '../rules/ruleset';
import type { Exchange } from './garbage';
import type { Button } from './handling';
import type { Piece } from './piece';
import type { Position } from './position';
import type { Clear } from './scoring';

export interface Lock extends Clear {
  readonly type: 'locked';
  readonly piece: Piece;
  /** The rows that cleared, lowest first. */
  readonly rows: readonly number[];
  /** Its rows in all, and the attacks that they make. */
  readonly attack: number;
  readonly attacks: readonly number[];
}

export type GameEvent =
  | Lock
  | { readonly type: 'spawned' | 'held' | 'shifted' | 'softDropped' | 'fell' | 'toppedOut' }
  | { readonly type: 'turned'; readonly spin: Spin }
  | { readonly type: 'hardDropped'; readonly from: Piece; readonly to: Piece }
  /** Sent while the piece is not yet part of the board. */
  | { readonly type: 'locking'; readonly piece: Piece }
  | { readonly type: 'pressed'; readonly button: Button }
  | { readonly type: 'garbageRose'; readonly rows: number }
  /** The position was replaced: an undo, an edit or a new round. */
  | { readonly type: 'replaced' };

/** What a position reports to. */
export interface Host {
  emit(event: GameEvent): void;
  /** The time in the round of a lock that is being made. */
  roundTime?(): number | undefined;
  /** The mode's turn between a lock and the next spawn. It may change the board or end the game, and says what garbage did. */
  afterLock?(position: Position, lock: Lock): Exchange | undefined;
}

export const SILENT: Host = { emit: () => {} };
