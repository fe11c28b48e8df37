import { signal } from '@preact/signals-core';
import type { Handling } from '../engine/handling';
import { modeOf } from '../modes';
import { nextDue } from '../modes/game';
import { type Game, type Input, playerAt, type Seat } from '../modes/mode';
import type { NewGame } from '../modes/setup';
import type { Recorder } from '../replay/recorder';
import type { Cancel, Clock } from './clock';
import { Feed } from './feed';

/** Plays a seat by the game's clock, as the bot does. */
export interface Autopilot {
  /** The game time of its next key. */
  due(): number;
  act(): void;
}

export type SessionState = 'playing' | 'paused' | 'ended';

const COUNTDOWN_TICK_MS = 500;
/** A timer this late means that the computer froze or slept: the game pauses where it was. */
const FROZEN_MS = 1000;

/** Runs a recorded game against the wall clock. It sleeps until the next thing falls due. */
export class Session {
  readonly feed: Feed;
  readonly state = signal<SessionState>('paused');
  private readonly autopilots = new Set<Autopilot>();
  /** The wall time at which the game's clock read 0. */
  private origin = 0;
  private wakesAt = Infinity;
  private cancelWake?: Cancel;

  constructor(
    readonly recorder: Recorder,
    private readonly clock: Clock,
    /** It also wakes this often, for a clock on screen. */
    public tickMs: number | null = null,
  ) {
    this.feed = new Feed(recorder.game);
    recorder.listener = this.feed.emit;
  }

  get game(): Game {
    return this.recorder.game;
  }

  get isPlaying(): boolean {
    return this.state.peek() === 'playing';
  }

  addAutopilot(autopilot: Autopilot): Cancel {
    this.autopilots.add(autopilot);
    this.wake();
    return () => void this.autopilots.delete(autopilot);
  }

  /** `wallTime` is when the player acted. */
  input(input: Input, wallTime = this.clock.now()): void {
    if (this.state.peek() === 'ended') return;
    this.catchUp(wallTime);
    // A pause stops the piece, but not an edit or a change of handling.
    const movesPiece = input.type === 'button' || input.type === 'action' || input.type === 'place';
    if (this.isPlaying || !movesPiece) this.recorder.input(this.game.time, input);
    this.settle();
  }

  setHandling(seat: Seat, handling: Handling): void {
    if (JSON.stringify(handling) === JSON.stringify(playerAt(this.game, seat).handling)) return;
    this.input({ type: 'handling', handling, ...(seat === 1 && { seat }) });
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.catchUp(this.clock.now());
    this.freeze();
    this.settle();
  }

  resume(): void {
    if (this.state.peek() !== 'paused') return;
    this.origin = this.clock.now() - this.game.time;
    this.wakesAt = Infinity;
    this.state.value = 'playing';
    this.wake();
  }

  /** Stops this game and runs the same contest afresh. A seed that was drawn is drawn anew, unless `sameSeed`. */
  restart<Next extends Session>(open: (order: NewGame) => Next, sameSeed = false): Next {
    this.pause();
    const { contest, seed, seedChosen } = this.game.setup;
    const again = modeOf(contest).again?.(this.game, contest) ?? contest;
    const next = open({ contest: again, seed: seedChosen || sameSeed ? seed : undefined });
    next.resume();
    return next;
  }

  readonly wake = (): void => {
    if (!this.isPlaying) return;
    this.catchUp(this.clock.now());
    if (this.isPlaying) for (const autopilot of this.autopilots) autopilot.act();
    this.settle();
  };

  private freeze(): void {
    this.recorder.releaseAll();
    if (!this.game.outcome) this.state.value = 'paused';
  }

  private catchUp(wallTime: number): void {
    if (!this.isPlaying) return;
    // By the present, not by `wallTime`: keys struck during a freeze would otherwise walk the game through it.
    if (this.clock.now() - this.origin - this.wakesAt > FROZEN_MS) this.freeze();
    else this.recorder.advance(Math.floor(wallTime - this.origin));
  }

  private settle(): void {
    this.feed.changed();
    if (this.game.outcome) this.state.value = 'ended';
    this.cancelWake?.();
    this.wakesAt = this.isPlaying ? this.nextWake() : Infinity;
    if (this.wakesAt === Infinity) return;
    this.cancelWake = this.clock.after(Math.ceil(this.origin + this.wakesAt - this.clock.now()), this.wake);
  }

  private nextWake(): number {
    const { game } = this;
    const tick = game.counting ? COUNTDOWN_TICK_MS : this.tickMs;
    let due = tick ? game.startsAt + (Math.floor((game.time - game.startsAt) / tick) + 1) * tick : Infinity;
    for (const autopilot of this.autopilots) due = Math.min(due, Math.max(game.time, autopilot.due()));
    return Math.min(due, nextDue(game));
  }
}
