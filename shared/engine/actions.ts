import type { Kind, Ruleset, TurnDirection } from '../rules/ruleset';
import { sumOf } from '../sum';
import { cellOf, fullRows, GARBAGE, removeRows, rowOf, stackHeight } from './board';
import type { Host, Lock } from './events';
import { BUTTONS } from './handling';
import type { Placement } from './piece';
import { bottomRow, dropped, fits, offsetsOf, type Piece, shifted, spawned, turned } from './piece';
import { levelOf, type Position, refillQueue } from './position';
import type { Streaks } from './scoring';
import { attackAt, attacksOf, clearOf, pointsFor } from './scoring';

/** `soft` is one row, `sink` a soft drop to the floor, `fall` one gravity step. */
export const ACTIONS = [...BUTTONS, 'sink', 'fall'] as const;
export type Action = (typeof ACTIONS)[number];

export function topOut(position: Position, host: Host): void {
  position.piece = null;
  position.over = true;
  host.emit({ type: 'toppedOut' });
}

function enter(position: Position, kind: Kind, host: Host): boolean {
  position.piece = spawned(position.rules, position.board, kind, position.combo > 0);
  position.spin = 'none';
  if (!position.piece) topOut(position, host);
  return !position.over;
}

/** A piece that cannot spawn stays in the queue. */
function enterFromQueue(position: Position, host: Host): boolean {
  if (!enter(position, position.queue[0] as Kind, host)) return false;
  position.queue.shift();
  refillQueue(position);
  return true;
}

export function spawnNext(position: Position, host: Host): void {
  position.holdUsed = false;
  if (enterFromQueue(position, host)) host.emit({ type: 'spawned' });
}

/** Puts a piece on the board, clears the full rows and moves the streaks on. Every lock of every game comes through here. */
export function settle(well: Streaks & Pick<Position, 'rules' | 'board' | 'phase'>, { piece, spin }: Placement): Lock {
  const { rules, board } = well;
  const cell = cellOf(piece.kind);
  for (const offset of offsetsOf(rules, piece)) board[(piece.y + offset[1]) * rules.width + piece.x + offset[0]] = cell;
  const rows = fullRows(rules, board);
  const garbageRows = rows.filter((y) => rowOf(rules, board, y).includes(GARBAGE)).length;
  removeRows(rules, board, rows);
  const lines = rows.length;
  const clear = clearOf(rules, well, {
    lines,
    spin,
    garbageRows,
    perfect: lines > 0 && stackHeight(rules, board) === 0,
  });
  well.combo = lines > 0 ? well.combo + 1 : 0;
  well.backToBack = clear.chain >= 0;
  well.chain = Math.max(0, clear.chain);
  const attacks = attacksOf(attackAt(rules, well.phase?.ms), clear);
  return { type: 'locked', piece, rows, attack: sumOf(attacks, Number), attacks, ...clear };
}

export function locksOut(rules: Ruleset, piece: Piece): boolean {
  return rules.locksOut && bottomRow(rules, piece) >= rules.visibleRows;
}

export function lock(position: Position, piece: Piece, host: Host): void {
  const { rules, spin } = position;
  host.emit({ type: 'locking', piece });
  position.phase &&= { ...position.phase, ms: host.roundTime?.() ?? position.phase.ms };
  const event = settle(position, { piece, spin });
  position.score += pointsFor(rules, event) * levelOf(position);
  position.attack += event.attack;
  position.lines += event.lines;
  position.pieces += 1;
  position.piece = null;

  host.emit(event);
  const exchange = host.afterLock?.(position, event);
  if (exchange?.rose) host.emit({ type: 'garbageRose', rows: exchange.rose });
  if (position.over) return;
  if (exchange?.overflows || locksOut(rules, piece)) topOut(position, host);
  else spawnNext(position, host);
}

function moveTo(position: Position, piece: Piece): void {
  position.piece = piece;
  position.spin = 'none';
}

function shift(position: Position, piece: Piece, dx: number, host: Host): boolean {
  if (!fits(position.rules, position.board, piece, dx, 0)) return false;
  moveTo(position, shifted(piece, dx, 0));
  host.emit({ type: 'shifted' });
  return true;
}

function turn(position: Position, piece: Piece, direction: TurnDirection, host: Host): boolean {
  const result = turned(position.rules, position.board, piece, direction);
  if (!result) return false;
  position.piece = result.piece;
  position.spin = result.spin;
  host.emit({ type: 'turned', spin: result.spin });
  return true;
}

/** Moves the piece down to `target` and pays for the rows. */
function descend(position: Position, piece: Piece, target: Piece, pointsPerRow: number): boolean {
  if (target.y === piece.y) return false;
  position.score += (piece.y - target.y) * pointsPerRow;
  moveTo(position, target);
  return true;
}

function stepDown(position: Position, piece: Piece, soft: boolean, host: Host): boolean {
  const { rules, board } = position;
  if (fits(rules, board, piece, 0, -1)) {
    descend(position, piece, shifted(piece, 0, -1), soft ? rules.scoring.perSoftRow : 0);
    host.emit({ type: soft ? 'softDropped' : 'fell' });
    return true;
  }
  if (rules.timing.lockDelay) return false;
  lock(position, piece, host);
  return true;
}

function swapHold(position: Position, piece: Piece, host: Host): boolean {
  if (!position.rules.hold || position.holdUsed) return false;
  const incoming = position.hold;
  position.hold = piece.kind;
  position.holdUsed = true;
  if (incoming ? enter(position, incoming, host) : enterFromQueue(position, host)) host.emit({ type: 'held' });
  return true;
}

/** Applies one untimed action. False if it did nothing. */
export function act(position: Position, action: Action, host: Host): boolean {
  const { rules, board, piece } = position;
  if (!piece) return false;
  switch (action) {
    case 'left':
    case 'right':
      return shift(position, piece, action === 'left' ? -1 : 1, host);
    case 'cw':
    case 'ccw':
    case 'flip':
      return turn(position, piece, action, host);
    case 'soft':
    case 'fall':
      return stepDown(position, piece, action === 'soft', host);
    case 'sink': {
      const moved = descend(position, piece, dropped(rules, board, piece), rules.scoring.perSoftRow);
      if (moved) host.emit({ type: 'softDropped' });
      return moved;
    }
    case 'hard': {
      const target = dropped(rules, board, piece);
      descend(position, piece, target, rules.scoring.perHardRow);
      host.emit({ type: 'hardDropped', from: piece, to: target });
      lock(position, target, host);
      return true;
    }
    case 'hold':
      return swapHold(position, piece, host);
  }
}
