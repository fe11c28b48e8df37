import { advance, applyInput, cloneGame, createGame, ignore } from '../modes/game';
import type { Game, Listener } from '../modes/mode';
import type { Setup } from '../modes/setup';
import type { TimedInput } from './entries';

/** A game that plays its recorded entries forwards. */
export class Playback {
  constructor(
    readonly game: Game,
    private readonly entries: readonly TimedInput[],
    private next = 0,
  ) {}

  static fromStart(setup: Setup, entries: readonly TimedInput[], rulesVersion?: number): Playback {
    return new Playback(createGame(setup, rulesVersion), entries);
  }

  /** Applies at most `limit` entries up to `time`. True if it arrived there. */
  playTo(time: number, listen: Listener = ignore, limit = Infinity): boolean {
    const stop = this.next + limit;
    for (let entry = this.entries[this.next]; entry && entry.time <= time; entry = this.entries[++this.next]) {
      if (this.next >= stop) return false;
      applyInput(this.game, entry.time, entry.input, listen);
    }
    advance(this.game, time, listen);
    return true;
  }

  clone(): Playback {
    return new Playback(cloneGame(this.game), this.entries, this.next);
  }
}
