// TETR.IO's frame loop, around the engine's own moves and locks. A piece's height is a fraction there.

import { act, lock, spawnNext } from '../../engine/actions';
import { formatBoard, raiseGarbage } from '../../engine/board';
import type { GameEvent, Host, Lock } from '../../engine/events';
import { type Exchange, NO_EXCHANGE } from '../../engine/garbage';
import type { Button } from '../../engine/handling';
import type { Hands } from '../../engine/hands';
import type { Piece } from '../../engine/piece';
import { fits, shifted } from '../../engine/piece';
import type { Position } from '../../engine/position';
import { createPosition } from '../../engine/position';
import { attacksOf, pointsFor } from '../../engine/scoring';
import type { Ruleset, TurnDirection } from '../../rules/ruleset';
import { TURNS } from '../../rules/ruleset';
import { sumOf } from '../../sum';
import { PIECES_BEYOND, type Rerun, type Side } from '../match';
import { AutoRepeat, type Direction } from './auto-repeat';
import type { IncomingAttack } from './inbox';
import { Inbox } from './inbox';
import type { TetrioOptions } from './options';
import { FRAME_MS, handsWith, INSTANT_FACTOR, levelAfter, levelGravity, lineGoalOf } from './options';
import { tetrioPieces } from './random';

export interface KeyEvent {
  readonly type: 'keydown' | 'keyup';
  /** Undefined for a key that does nothing to the piece. It still moves the clock on. */
  readonly button?: Button;
  readonly subframe: number;
  readonly isHoisted: boolean;
}

/** One player's side of a round, as its file has it. */
export interface TetrioGame {
  readonly options: TetrioOptions;
  readonly rules: Ruleset;
  readonly playedAt: number;
  /** With nobody to attack, its attack stays 0. */
  readonly isSolo: boolean;
  readonly frames: number;
  readonly stated: Pick<Side, 'totals' | 'score'>;
  readonly events: readonly ({ readonly frame: number } & (KeyEvent | IncomingAttack))[];
  /** Not every file has them all. */
  readonly totals: { pieces: number; lines: number; attack?: number; 'garbage cleared'?: number; board?: string };
}

/** TETR.IO scores as Modern does, but for this. */
const PERFECT_CLEAR = { perfectClear: [0, 3500], backToBackPerfectFour: 3500 };
const SAFE_LOCK_ADVANCES = 7;
/** Beyond this many turns more than the lock resets, a piece sinks faster and kicks no longer lift it. */
const SPARE_TURNS = 15;

const freshPiece = (
  row: number,
): Record<'height' | 'lowest' | 'rest' | 'resets' | 'recentTurns' | 'turns', number> => ({
  height: row + 0.04,
  lowest: row,
  rest: 0,
  resets: 0,
  recentTurns: 0,
  turns: 0,
});

export class TetrioRerun implements Rerun {
  readonly position: Position;
  readonly inbox: Inbox;
  private readonly options: TetrioOptions;
  private readonly repeat: AutoRepeat;
  private readonly held = new Set<Button>();
  private readonly host: Host;
  private piece = freshPiece(0);
  private frame = 0;
  private subframe = 0;
  private nextEvent = 0;
  private gravity: number;
  private multiplier: number;
  private safeLock = 0;
  private wasHardDrop = false;
  private dug = 0;

  constructor(
    private readonly game: TetrioGame,
    emit: (event: GameEvent) => void,
  ) {
    const { options, rules, totals, playedAt } = game;
    this.options = options;
    this.position = createPosition(
      { ...rules, scoring: { ...rules.scoring, ...PERFECT_CLEAR } },
      tetrioPieces(options.seed, totals.pieces + 2 * PIECES_BEYOND, options.no_szo),
    );
    this.inbox = new Inbox(options, rules, playedAt);
    if (!game.isSolo) this.position.phase = this.inbox.phase;
    this.position.startLevel = levelAfter(options, 0);
    this.repeat = new AutoRepeat(options.handling);
    this.gravity = options.levels ? levelGravity(options, 0) : options.g;
    this.multiplier = options.garbagemultiplier;
    this.host = { emit, roundTime: () => Math.ceil(this.time), afterLock: (_position, lock) => this.afterLock(lock) };
  }

  get time(): number {
    return (this.frame + this.subframe) * FRAME_MS;
  }

  get hands(): Hands {
    return handsWith(this.options.handling, this.gravity);
  }

  /** It does not stop at the file's `end` event, because a loser's last piece often locks later in that frame. */
  playTo(time: number): void {
    if (!this.position.piece && !this.position.over) {
      spawnNext(this.position, this.host);
      this.beginPiece();
    }
    // A frame that has begun by `time` is played whole, so a lock is seen at its own time.
    while (this.frame <= Math.min(this.game.frames, time > 0 ? time / FRAME_MS : -1) && !this.position.over)
      this.playFrame();
  }

  discrepancy(): string | null {
    const { pieces, lines, attack, rules, board } = this.position;
    const found = { pieces, lines, attack, 'garbage cleared': this.dug, board: formatBoard(rules, board).join() };
    for (const [name, value] of Object.entries(found)) {
      const stated = this.game.totals[name as keyof typeof found] ?? value;
      if (stated !== value)
        return name === 'board' ? 'its last board differs' : `${name} ${value}, where the file has ${stated}`;
    }
    return null;
  }

  private playFrame(): void {
    const { options, game } = this;
    for (
      let event = game.events[this.nextEvent];
      event && event.frame <= this.frame;
      event = game.events[++this.nextEvent]
    ) {
      if ('subframe' in event) {
        this.takeKey(event);
      } else {
        this.inbox.receive(event, this.frame, Math.ceil(this.time));
        this.position.garbage = this.inbox.waiting();
      }
    }
    const rest = 1 - this.subframe;
    this.frame++;
    this.subframe = 0;
    this.advance(rest);
    if (this.frame > options.gmargin && !options.levels) this.gravity += options.gincrease / 60;
    if (this.frame > options.garbagemargin) this.multiplier += options.garbageincrease / 60;
  }

  private takeKey({ type, button, subframe, isHoisted }: KeyEvent): void {
    if (subframe > this.subframe) {
      const frames = subframe - this.subframe;
      this.subframe = subframe;
      this.advance(frames);
    }
    if (!button || this.position.over) return;
    if (type === 'keyup') {
      this.held.delete(button);
      if (button === 'left' || button === 'right') this.repeat.release(button);
      return;
    }
    this.held.add(button);
    this.host.emit({ type: 'pressed', button });
    if (button === 'left' || button === 'right') {
      this.repeat.press(button, isHoisted);
      this.shift(button);
    } else if (button === 'hard') {
      if (this.safeLock === 0) this.lockPiece(true);
    } else if (button === 'hold') {
      if (act(this.position, 'hold', this.host)) this.beginPiece();
    } else if (button !== 'soft') {
      this.turn(button);
    }
  }

  private advance(frames: number): void {
    if (this.position.over) return;
    if (this.safeLock > 0) this.safeLock--;
    for (let shifts = this.repeat.shiftsIn(frames); shifts > 0 && this.shift(this.repeat.active); ) shifts--;
    this.fall(frames);
  }

  private beginPiece(): void {
    const { position, repeat, held } = this;
    if (!position.piece) return;
    this.piece = freshPiece(position.piece.y);
    repeat.cut();
    repeat.isAtWall = false;
    const { irs, ihs } = this.options.handling;
    if (ihs === 'hold' && held.has('hold') && act(position, 'hold', this.host)) {
      this.beginPiece();
      return;
    }
    for (const turn of irs === 'hold' ? TURNS : []) if (held.has(turn)) this.turn(turn);
    this.sinkIfHeavy();
  }

  private shift(direction: Direction): boolean {
    const hasMoved = act(this.position, direction, this.host);
    this.repeat.isAtWall = !hasMoved;
    if (!hasMoved) return false;
    this.resetLock();
    this.sinkIfHeavy();
    return true;
  }

  private turn(direction: TurnDirection): void {
    const { position, piece } = this;
    const from = position.piece as Piece;
    if (!act(position, direction, this.host)) return;
    const { x, y } = position.piece as Piece;
    const isWeary = piece.turns > this.options.lockresets + SPARE_TURNS;
    if (x !== from.x || y !== from.y) piece.height = isWeary ? piece.height + y - from.y : y + 0.9;
    piece.turns++;
    piece.recentTurns++;
    this.resetLock();
    this.repeat.cut();
  }

  private resetLock(): void {
    if (++this.piece.resets < this.options.lockresets) this.piece.rest = 0;
  }

  private sinkIfHeavy(): void {
    const { may20g, sdf } = this.options.handling;
    const isPushed = this.held.has('soft') && (sdf === INSTANT_FACTOR || this.gravity * sdf > 20);
    if ((may20g && isPushed) || (this.options.gravitymay20g && this.gravity > 20)) while (this.stepDown(1));
  }

  private fitsAt(height: number): boolean {
    const { rules, board, piece } = this.position;
    return piece !== null && fits(rules, board, piece, 0, Math.floor(height) - piece.y);
  }

  private stepDown(rows: number): boolean {
    const { position, piece } = this;
    let target = Math.round((piece.height - rows) * 1e6) / 1e6;
    if (Number.isInteger(target)) target -= 1e-6;
    const probe = piece.height - 1 + (Number.isInteger(piece.height) ? 2e-6 : 0);
    if (!this.fitsAt(target) || !this.fitsAt(probe)) return false;
    const live = position.piece as Piece;
    piece.height = target;
    position.spin = 'none';
    const fallen = live.y - Math.floor(target);
    if (fallen !== 0) position.piece = shifted(live, 0, -fallen);
    if (this.held.has('soft')) position.score += fallen;
    if (target < piece.lowest) Object.assign(piece, { lowest: Math.floor(target), resets: 0, recentTurns: 0 });
    return true;
  }

  private rowsIn(frames: number): number {
    const { handling, lockresets } = this.options;
    const { sdf } = handling;
    const weariness = 0.5 * frames * Math.max(0, this.piece.recentTurns - lockresets - SPARE_TURNS);
    if (!this.held.has('soft')) return this.gravity * frames + weariness;
    // The least soft drop is not scaled by the time, so a frame with more key events falls further.
    return (sdf === INSTANT_FACTOR ? 400 * frames : Math.max(this.gravity * frames * sdf, 0.05 * sdf)) + weariness;
  }

  private fall(frames: number): void {
    const { piece, options } = this;
    let mustLock = piece.resets >= options.lockresets && !this.fitsAt(piece.height - 1);
    for (let rows = mustLock ? 0 : this.rowsIn(frames); rows > 0; rows--) {
      if (this.stepDown(Math.min(1, rows))) continue;
      piece.rest += frames;
      mustLock = piece.rest > options.locktime || piece.resets >= options.lockresets;
      break;
    }
    if (mustLock) this.lockPiece(false);
  }

  private lockPiece(isHardDrop: boolean): void {
    const { position, host } = this;
    this.wasHardDrop = isHardDrop;
    if (!isHardDrop && this.options.handling.safelock) this.safeLock = SAFE_LOCK_ADVANCES;
    if (isHardDrop) act(position, 'hard', host);
    else lock(position, position.piece as Piece, host);
    this.beginPiece();
  }

  private afterLock(locked: Lock): Exchange {
    const { position, options, inbox } = this;
    const { rules } = position;
    // TETR.IO adds to the multiplier frame by frame, which can round otherwise than the ruleset's own.
    const attacks = attacksOf({ ...rules.attack, multiplier: this.multiplier }, locked);
    position.attack += (this.game.isSolo ? 0 : sumOf(attacks, Number)) - locked.attack;
    const now = Math.ceil(this.time);
    if (locked.lines > 0) inbox.attack(attacks, now);
    const holes = locked.lines > 0 ? [] : inbox.rise(this.frame - Number(!this.wasHardDrop), now);
    for (const hole of holes) raiseGarbage(rules, position.board, hole);
    position.garbage = inbox.waiting();
    position.phase &&= inbox.phase;
    this.dug += locked.garbageRows;
    if (options.levels) this.gravity = levelGravity(options, position.lines);
    // A clear is paid at the level that it reaches.
    const level = levelAfter(options, position.lines);
    position.score += (level - position.startLevel) * pointsFor(rules, locked);
    position.startLevel = level;
    position.over = position.lines >= lineGoalOf(options) || position.pieces > this.game.totals.pieces;
    return { ...NO_EXCHANGE, rose: holes.length };
  }
}
