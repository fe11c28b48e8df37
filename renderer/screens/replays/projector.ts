import { signal } from '@preact/signals';
import type { Button } from '../../../shared/engine/handling';
import type { Listener } from '../../../shared/modes/mode';
import type { Playback } from '../../../shared/replay/playback';
import type { Timeline } from '../../../shared/replay/timeline';
import { playSound } from '../../audio/mixer';
import { soundOf } from '../../audio/sounds';
import { Feed } from '../../view/feed';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A tap shorter than a frame would otherwise never light its key. */
const LIT_MS = 60;
/** After a stall the replay goes on from where it was, not from where the clock has run to. */
const MAX_FRAME_MS = 100;

/** Plays a timeline into a feed, at any speed. */
export class Projector {
  readonly feed: Feed;
  readonly playing = signal(false);
  readonly speed = signal(1);
  private playback: Playback;
  private exactTime = 0;
  private request = 0;
  private readonly pressedAt = new Map<Button, number>();

  constructor(private readonly timeline: Timeline) {
    this.playback = timeline.seek(0);
    this.feed = new Feed(this.playback.game);
  }

  isLit(button: Button): boolean {
    const { time, players } = this.feed.game;
    return players[0].heldSince[button] !== null || time - (this.pressedAt.get(button) ?? -Infinity) < LIT_MS;
  }

  seek(time: number): void {
    this.playback = this.timeline.seek(Math.round(time));
    this.feed.game = this.playback.game;
    this.exactTime = this.feed.game.time;
    this.pressedAt.clear();
    for (const seat of [0, 1] as const) this.feed.emit({ type: 'replaced' }, seat, this.feed.game);
    this.feed.changed();
  }

  step(direction: 1 | -1): void {
    this.pause();
    this.seek(this.timeline.step(this.feed.game.time, direction));
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.playing.value = false;
  }

  play(): void {
    this.pause();
    if (this.feed.game.time >= this.timeline.end) this.seek(0);
    this.playing.value = true;
    let last = performance.now();
    const frame = (now: number): void => {
      this.exactTime = Math.min(
        this.timeline.end,
        this.exactTime + Math.min(Math.max(now - last, 0), MAX_FRAME_MS) * this.speed.value,
      );
      last = now;
      this.playback.playTo(Math.floor(this.exactTime), this.listen);
      this.feed.changed();
      if (this.exactTime < this.timeline.end) this.request = requestAnimationFrame(frame);
      else this.pause();
    };
    this.request = requestAnimationFrame(frame);
  }

  private readonly listen: Listener = (event, seat, game) => {
    this.feed.emit(event, seat, game);
    if (seat !== 0) return;
    if (event.type === 'pressed') this.pressedAt.set(event.button, game.time);
    const sound = this.speed.value <= 2 && soundOf(event);
    if (sound) playSound(sound);
  };
}
