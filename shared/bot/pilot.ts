import type { Action } from '../engine/actions';
import type { Button } from '../engine/handling';
import { tapsFor } from '../engine/keys';
import type { Placement } from '../engine/piece';
import { gravityMs, type Player } from '../engine/player';
import { type Game, playerAt, type Seat } from '../modes/mode';
import type { BotLevel } from '../modes/setup';
import { pathToFirst } from './path';
import { type ReleasedSituation, situationAt } from './situation';

interface Pace {
  /** From a new piece to its first key. */
  readonly thinkMs: number;
  readonly keyMs: number;
}

const PACES: Readonly<Record<BotLevel, Pace>> = {
  1: { thinkMs: 1700, keyMs: 300 },
  2: { thinkMs: 1000, keyMs: 200 },
  3: { thinkMs: 650, keyMs: 130 },
  4: { thinkMs: 400, keyMs: 80 },
  5: { thinkMs: 220, keyMs: 45 },
};

/** A resting piece is moved this long before it would lock by itself. */
const LOCK_MARGIN_MS = 100;

export interface Question {
  readonly id: number;
  readonly situation: ReleasedSituation;
}

/** Turns the bot's choices into key presses for one seat, at a level's pace in game time. */
export class Pilot {
  private readonly pace: Pace;
  private readonly seat: Seat;
  private id = 0;
  /** The piece that the last question was about. */
  private turn = '';
  private ranked: readonly Placement[] | null = null;
  private nextKeyAt = 0;

  constructor(level: BotLevel, seat: Seat = 1) {
    this.pace = PACES[level];
    this.seat = seat;
  }

  /** Not null once for each new piece. */
  question(game: Game): Question | null {
    const turn = this.turnIn(game);
    if (turn === null || turn === this.turn) return null;
    this.turn = turn;
    this.ranked = null;
    this.nextKeyAt = game.time + this.pace.thinkMs;
    return { id: ++this.id, situation: situationAt(game, this.seat) };
  }

  answer(id: number, ranked: readonly Placement[]): void {
    if (id === this.id) this.ranked = ranked;
  }

  /** The game time of the next key; Infinity without a piece or an answer. */
  due(game: Game): number {
    if (!this.ranked || this.turnIn(game) !== this.turn) return Infinity;
    const player = playerAt(game, this.seat);
    const lockAt = player.resting ? player.lockAt : Infinity;
    return Math.max(Math.min(this.nextKeyAt, lockAt - LOCK_MARGIN_MS), player.dropAllowedAt, game.time);
  }

  /** The buttons to tap now, in order. The route is found afresh each time, since gravity may have moved the piece. */
  step(game: Game): Button[] {
    if (!this.ranked || this.due(game) > game.time) return [];
    const player = playerAt(game, this.seat);
    const heavy = gravityMs(player) === 0;
    const path = pathToFirst(player.position, this.ranked, heavy) ?? ['hard'];
    this.nextKeyAt = game.time + this.pace.keyMs;
    return this.nextTaps(player, path);
  }

  /** One key, or the rest of the route at once where gravity or the lock delay would not wait for it. */
  private nextTaps(player: Player, path: readonly Action[]): Button[] {
    const rushed = player.resting || gravityMs(player) < this.pace.keyMs || path[0] === 'soft';
    return tapsFor(player.position, rushed ? path : path.slice(0, 1));
  }

  private turnIn(game: Game): string | null {
    const { active, position } = playerAt(game, this.seat);
    return active && position.piece ? `${game.startsAt} ${position.pieces}` : null;
  }
}
