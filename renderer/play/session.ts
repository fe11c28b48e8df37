import { signal } from '@preact/signals';
import type { Handling } from '../../shared/engine/handling';
import { nextDue } from '../../shared/modes/game';
import type { Game, Input } from '../../shared/modes/mode';
import type { ModeId } from '../../shared/modes/setup';
import type { Recorder } from '../../shared/replay/recorder';
import { Feed } from '../view/feed';

/** Plays the other seat. */
export interface Opponent {
  /** The game time of its next key. */
  due(game: Game): number;
  act(recorder: Recorder): void;
}

/** How often a mode's clock shows a new figure. Each tick costs a frame, so none is finer than it need be. */
const CLOCK_MS: Partial<Record<ModeId, number>> = { sprint: 100, dig: 100, marathon: 1000, ultra: 1000, versus: 1000 };
const COUNTDOWN_TICK_MS = 500;
/** A timer this late means that the computer slept: the game pauses where it was. */
const OVERSLEPT_MS = 5000;

/** Runs a recorded game against the wall clock. It sleeps until the next thing falls due. */
export class Session {
  readonly feed: Feed;
  readonly state = signal<'playing' | 'paused' | 'ended'>('paused');
  private opponent?: Opponent;
  /** The wall time at which the game's clock read 0. */
  private origin = 0;
  private wakesAt = Infinity;
  private timer = 0;

  constructor(readonly recorder: Recorder) {
    this.feed = new Feed(recorder.game);
    recorder.listener = this.feed.emit;
  }

  get game(): Game {
    return this.recorder.game;
  }

  setOpponent(opponent: Opponent): void {
    this.opponent = opponent;
    this.wake();
  }

  /** `wallTime` is when the player acted, on the clock of `performance.now()`. */
  input(input: Input, wallTime = performance.now()): void {
    if (this.state.peek() === 'ended') return;
    this.catchUp(wallTime);
    // Catching up may have paused the game, and then no button acts.
    if (input.type !== 'button' || this.state.peek() === 'playing') this.recorder.input(this.game.time, input);
    this.settle();
  }

  setHandling(handling: Handling): void {
    if (JSON.stringify(handling) !== JSON.stringify(this.game.players[0].handling))
      this.input({ type: 'handling', handling });
  }

  pause(): void {
    if (this.state.peek() !== 'playing') return;
    this.catchUp(performance.now());
    this.freeze();
    this.settle();
  }

  resume(): void {
    if (this.state.peek() !== 'paused') return;
    this.origin = performance.now() - this.game.time;
    this.wakesAt = Infinity;
    this.state.value = 'playing';
    this.wake();
  }

  readonly wake = (): void => {
    if (this.state.peek() !== 'playing') return;
    this.catchUp(performance.now());
    if (this.state.peek() === 'playing') this.opponent?.act(this.recorder);
    this.settle();
  };

  private freeze(): void {
    this.recorder.releaseAll();
    if (!this.game.outcome) this.state.value = 'paused';
  }

  private catchUp(wallTime: number): void {
    if (this.state.peek() !== 'playing') return;
    const time = Math.floor(wallTime - this.origin);
    if (time - this.wakesAt > OVERSLEPT_MS) this.freeze();
    else this.recorder.advance(time);
  }

  private settle(): void {
    const { game } = this;
    this.feed.changed();
    if (game.outcome) this.state.value = 'ended';
    const due = this.state.peek() === 'playing' ? this.nextWake() : Infinity;
    clearTimeout(this.timer);
    this.wakesAt = due;
    if (due !== Infinity) this.timer = window.setTimeout(this.wake, Math.ceil(this.origin + due - performance.now()));
  }

  private nextWake(): number {
    const { game } = this;
    const tick = game.counting ? COUNTDOWN_TICK_MS : CLOCK_MS[game.setup.contest.mode];
    const nextTick = tick ? game.startsAt + (Math.floor((game.time - game.startsAt) / tick) + 1) * tick : Infinity;
    return Math.min(nextDue(game), nextTick, Math.max(game.time, this.opponent?.due(game) ?? Infinity));
  }
}
