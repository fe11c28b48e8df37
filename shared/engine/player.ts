import { grownBy, lookUp, TURNS, type TurnDirection } from '../rules/ruleset';
import { type Action, act, lock, spawnNext } from './actions';
import type { Host } from './events';
import { BUTTONS, type Button, type Handling } from './handling';
import { bottomRow, fits } from './piece';
import { clonePosition, levelOf, type Position } from './position';

type Direction = 'left' | 'right';

/** A position with a clock: held buttons, auto-repeat, gravity and lock delay. Times are whole milliseconds. */
export interface Player {
  position: Position;
  handling: Handling;
  gravity: boolean;
  /** The share of gravity that acts, in a game that is slowed down. */
  speed: number;
  /** False in a countdown and between rounds. */
  active: boolean;
  /** When each held button went down. */
  heldSince: Record<Button, number | null>;
  direction: Direction | null;
  earlyTurn: TurnDirection | null;
  earlyHold: boolean;
  shiftAt: number;
  softAt: number;
  fallAt: number;
  lockAt: number;
  resting: boolean;
  lockResets: number;
  lowestRow: number;
  dropAllowedAt: number;
}

const NEVER = Infinity;

export function createPlayer(position: Position, handling: Handling): Player {
  return {
    position,
    handling,
    gravity: true,
    speed: 1,
    active: false,
    heldSince: Object.fromEntries(BUTTONS.map((button) => [button, null])) as Player['heldSince'],
    direction: null,
    earlyTurn: null,
    earlyHold: false,
    shiftAt: 0,
    softAt: NEVER,
    fallAt: NEVER,
    lockAt: NEVER,
    resting: false,
    lockResets: 0,
    lowestRow: 0,
    dropAllowedAt: 0,
  };
}

export function clonePlayer(player: Player): Player {
  return { ...player, position: clonePosition(player.position), heldSince: { ...player.heldSince } };
}

export function heldButtons(player: Player): Button[] {
  return BUTTONS.filter((button) => player.heldSince[button] !== null);
}

export function gravityMs({ position, gravity, speed }: Player): number {
  if (!gravity) return NEVER;
  const { timing, gravity: rising } = position.rules;
  const ms = rising
    ? 1000 / (rising.start + grownBy(rising.growth, position.phase?.ms))
    : lookUp(timing.gravityMs, levelOf(position) - 1);
  return Math.round(ms / speed);
}

function softDropMs(player: Player): number {
  return player.position.rules.timing.softDropMs ?? Math.min(player.handling.softDropMs, gravityMs(player));
}

function cutAutoRepeat(player: Player, now: number): void {
  player.shiftAt = Math.max(player.shiftAt, now + player.handling.dasCutMs);
}

/** Keeps the lock delay in step with where the piece now is. */
function trackLanding(player: Player, now: number, movedByPlayer: boolean): void {
  const { rules, board, piece } = player.position;
  const delay = rules.timing.lockDelay;
  if (!piece || !delay) return;
  const row = bottomRow(rules, piece);
  if (row < player.lowestRow) {
    player.lowestRow = row;
    player.lockResets = 0;
    player.lockAt = NEVER;
  } else if (movedByPlayer && player.lockAt !== NEVER && player.lockResets < delay.resets) {
    player.lockResets++;
    player.lockAt = now + delay.ms;
  }
  const resting = !fits(rules, board, piece, 0, -1);
  const landed = resting && (!player.resting || player.lockAt === NEVER);
  if (landed && player.lockResets < delay.resets) player.lockAt = now + delay.ms;
  if (player.resting && !resting) player.fallAt = now + gravityMs(player);
  player.resting = resting;
}

function beginPiece(player: Player, now: number): void {
  player.softAt = NEVER;
  player.resting = false;
  player.lowestRow = NEVER;
  if (player.position.rules.timing.lockDelay) player.fallAt = now + gravityMs(player);
  cutAutoRepeat(player, now);
  trackLanding(player, now, false);
}

/** Starts every timer afresh, for a position or a gravity setting that was changed from outside. */
export function restartClock(player: Player, now: number): void {
  player.fallAt = now + gravityMs(player);
  beginPiece(player, now);
}

function perform(player: Player, action: Action, now: number, host: Host): void {
  const { position } = player;
  const piecesBefore = position.pieces;
  if (!act(position, action, host)) return;
  if (action === 'hold' || position.pieces !== piecesBefore) {
    beginPiece(player, now);
    return;
  }
  const descended = action === 'soft' || action === 'fall';
  if (descended && position.rules.timing.lockDelay) player.fallAt = now + gravityMs(player);
  if (TURNS.includes(action as TurnDirection)) cutAutoRepeat(player, now);
  trackLanding(player, now, !descended);
}

/** Spawns the first piece, and applies a hold or turn that was pressed in the countdown. */
export function activate(player: Player, now: number, host: Host): void {
  player.active = true;
  spawnNext(player.position, host);
  restartClock(player, now);
  if (player.earlyHold) perform(player, 'hold', now, host);
  if (player.earlyTurn) perform(player, player.earlyTurn, now, host);
  player.earlyHold = false;
  player.earlyTurn = null;
}

export function press(player: Player, button: Button, now: number, host: Host): void {
  if (player.heldSince[button] !== null) return;
  player.heldSince[button] = now;
  if (button === 'left' || button === 'right') {
    player.direction = button;
    player.shiftAt = now + player.handling.dasMs;
  }
  if (!player.active) {
    if (button === 'hold') player.earlyHold = true;
    player.earlyTurn = TURNS.find((turn) => turn === button) ?? player.earlyTurn;
    return;
  }
  if (!player.position.piece || (button === 'hard' && now < player.dropAllowedAt)) return;
  host.emit({ type: 'pressed', button });
  if (button === 'soft') player.softAt = now + softDropMs(player);
  perform(player, button, now, host);
}

export function release(player: Player, button: Button, now: number): void {
  player.heldSince[button] = null;
  if (button === 'soft') player.softAt = NEVER;
  if (button !== player.direction) return;
  const other = button === 'left' ? 'right' : 'left';
  const since = player.heldSince[other];
  player.direction = since === null ? null : other;
  if (since !== null) player.shiftAt = Math.max(since + player.handling.dasMs, now + player.handling.arrMs);
}

// A timer that could do nothing is not due, so a key held against a wall costs no work.
function shiftDue({ position: { rules, board, piece }, direction, shiftAt }: Player): number {
  return piece && direction && fits(rules, board, piece, direction === 'left' ? -1 : 1, 0) ? shiftAt : NEVER;
}

function dropDue(player: Player): number {
  if (!player.resting) return Math.min(player.fallAt, player.softAt);
  return player.gravity ? player.lockAt : NEVER;
}

/** When the next timer falls due. A time in the past means at once. */
export function playerDue(player: Player): number {
  return player.active && player.position.piece ? Math.min(dropDue(player), shiftDue(player)) : NEVER;
}

/** Runs one timer that is due. Falling comes before shifting, so instant gravity finds every gap. */
export function runTimer(player: Player, now: number, host: Host): void {
  const { position, direction } = player;
  if (!position.piece) return;
  if (dropDue(player) > now) {
    player.shiftAt = now + player.handling.arrMs;
    if (direction) perform(player, direction, now, host);
  } else if (player.resting) {
    lock(position, position.piece, host);
    player.dropAllowedAt = now + position.rules.timing.dropGuardMs;
    beginPiece(player, now);
  } else if (player.softAt <= now) {
    player.softAt = now + softDropMs(player);
    perform(player, 'soft', now, host);
  } else {
    player.fallAt = now + gravityMs(player);
    perform(player, 'fall', now, host);
  }
}
