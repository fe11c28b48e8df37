import type { Action } from '../engine/actions';
import type { Button } from '../engine/handling';
import { tapsFor } from '../engine/keys';
import type { Placement } from '../engine/piece';
import { gravityMs, type Player } from '../engine/player';
import type { Situation } from '../engine/situation';
import { viewAt } from '../modes';
import { type Game, playerAt, type Seat } from '../modes/mode';
import type { BotLevel, Pace } from '../modes/setup';
import { pathToFirst } from './path';
import { Rhythm } from './rhythm';

/** Of a piece's time, the keys take this share at most, and the rest passes before the first. */
const KEYS_SHARE = 0.6;
/** Hesitating does not slow the fingers: two keys are no further apart than this share of the usual piece. */
const SLOWEST_KEY = 0.15;

/** A resting piece is moved this long before it would lock by itself. */
const LOCK_MARGIN_MS = 100;

export interface Question {
  readonly id: number;
  readonly situation: Situation;
}

/** Turns the bot's choices into key presses for one seat, at a level's own pace or a set one, in game time. */
export class Pilot {
  private readonly rhythm: Rhythm;
  private readonly seat: Seat;
  private id = 0;
  /** The piece that the last question was about. */
  private turn = '';
  private ranked: readonly Placement[] | null = null;
  private askedAt = 0;
  /** Null until the piece's time has been drawn. */
  private nextKeyAt: number | null = null;
  private keyMs = 0;

  constructor(level: BotLevel, seat: Seat = 1, pace?: Pace) {
    this.rhythm = new Rhythm(level, pace);
    this.seat = seat;
  }

  /** Not null once for each new piece. */
  question(game: Game): Question | null {
    const turn = this.turnIn(game);
    if (turn === null || turn === this.turn) return null;
    if (this.turn && this.askedAt >= game.startsAt) this.rhythm.took(game.time - this.askedAt);
    this.turn = turn;
    this.ranked = null;
    this.askedAt = game.time;
    this.nextKeyAt = null;
    return { id: ++this.id, situation: { ...viewAt(game, this.seat), unseen: undefined } };
  }

  answer(id: number, ranked: readonly Placement[]): void {
    if (id === this.id) this.ranked = ranked;
  }

  /** The game time of the next key; Infinity without a piece or an answer. */
  due(game: Game): number {
    if (!this.ranked || this.turnIn(game) !== this.turn) return Infinity;
    const player = playerAt(game, this.seat);
    this.nextKeyAt ??= this.firstKeyAt(game, this.ranked);
    const lockAt = player.resting ? player.lockAt : Infinity;
    return Math.max(Math.min(this.nextKeyAt, lockAt - LOCK_MARGIN_MS), player.dropAllowedAt, game.time);
  }

  /** The buttons to tap now, in order. The route is found afresh each time, since gravity may have moved the piece. */
  step(game: Game): Button[] {
    if (!this.ranked || this.due(game) > game.time) return [];
    const player = playerAt(game, this.seat);
    const heavy = gravityMs(player) === 0;
    const path = pathToFirst(player.position, this.ranked, heavy) ?? ['hard'];
    this.nextKeyAt = game.time + this.keyMs;
    return this.nextTaps(player, path);
  }

  /** Draws the piece's time, and shares it out between looking and pressing. */
  private firstKeyAt(game: Game, ranked: readonly Placement[]): number {
    const { position } = playerAt(game, this.seat);
    const path = pathToFirst(position, ranked, false) ?? ['hard'];
    const salt = (game.setup.seed + 2 * position.pieces + this.seat) >>> 0;
    const ms = this.rhythm.next(path, position.combo > 0, salt);
    // Once the piece has landed, the rest of its keys come at once.
    const gaps =
      path.findIndex((action) => action === 'sink' || action === 'soft' || action === 'hard') +
      Number(path.includes('sink'));
    this.keyMs = Math.round(Math.min(SLOWEST_KEY * this.rhythm.usualMs, (KEYS_SHARE * ms) / Math.max(1, gaps)));
    return this.askedAt + Math.round(ms) - gaps * this.keyMs;
  }

  /** One key, or the rest of the route at once where gravity or the lock delay would not wait for it. */
  private nextTaps(player: Player, path: readonly Action[]): Button[] {
    const rushed = player.resting || gravityMs(player) < this.keyMs || path[0] === 'soft';
    return tapsFor(player.position, rushed ? path : path.slice(0, 1));
  }

  private turnIn(game: Game): string | null {
    const { active, position } = playerAt(game, this.seat);
    return active && position.piece ? `${game.startsAt} ${position.pieces}` : null;
  }
}
