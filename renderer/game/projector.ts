import { type ReadonlySignal, signal } from '@preact/signals';
import type { Button } from '../../shared/engine/handling';
import { type Listener, playerAt, positionAt, type Seat } from '../../shared/modes/mode';
import type { Reel } from '../../shared/replay/reel';
import { stepTime } from '../../shared/replay/reel';
import type { Cancel } from '../../shared/session/clock';
import { Feed } from '../../shared/session/feed';
import { soundsOf } from '../audio/sounds';
import type { Services } from '../services/services';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A tap shorter than a frame would otherwise never light its key. */
const LIT_MS = 60;
/** After a stall the replay goes on from where it was, not from where the clock has run to. */
const MAX_FRAME_MS = 100;

/** Plays a reel into a feed, at any speed. */
export class Projector {
  readonly feed: Feed;
  readonly playing = signal(false);
  readonly speed = signal(1);
  private playback: ReturnType<Reel['seek']>;
  private exactTime = 0;
  private cancelFrame?: Cancel;
  private readonly pressedAt = new Map<Button, number>();

  constructor(
    private readonly services: Services,
    private reel: Reel,
    /** The seat that is followed: its keys light up, and steps go by its pieces. */
    private readonly seat: ReadonlySignal<Seat>,
  ) {
    this.playback = reel.seek(0);
    this.feed = new Feed(this.playback.game);
  }

  isLit(button: Button): boolean {
    const { game } = this.feed;
    return (
      playerAt(game, this.seat.peek()).heldSince[button] !== null ||
      game.time - (this.pressedAt.get(button) ?? -Infinity) < LIT_MS
    );
  }

  /** It goes on playing if it was. */
  load(reel: Reel): void {
    this.reel = reel;
    this.seek(0);
  }

  seek(time: number): void {
    this.playback = this.reel.seek(Math.round(time));
    this.feed.game = this.playback.game;
    this.exactTime = this.feed.game.time;
    this.pressedAt.clear();
    for (const seat of [0, 1] as const) this.feed.emit({ type: 'replaced' }, seat, this.feed.game);
    this.feed.changed();
  }

  step(direction: 1 | -1): void {
    this.pause();
    this.seek(stepTime(this.reel, this.feed.game.time, direction, this.seat.peek()));
  }

  pause(): void {
    this.cancelFrame?.();
    if (this.playing.peek()) this.services.devices.activity.value = 'none';
    this.playing.value = false;
  }

  readonly toggle = (): void => (this.playing.peek() ? this.pause() : this.play());

  setSpeed(speed: number): void {
    this.speed.value = speed;
  }

  shiftSpeed(by: 1 | -1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed.peek()) + by] ?? this.speed.peek());
  }

  play(): void {
    this.pause();
    if (this.feed.game.time >= this.reel.end) this.seek(0);
    this.playing.value = true;
    this.services.devices.activity.value = 'watching';
    const { clock } = this.services;
    let last = clock.now();
    const frame = (now: number): void => {
      this.exactTime = Math.min(
        this.reel.end,
        this.exactTime + Math.min(Math.max(now - last, 0), MAX_FRAME_MS) * this.speed.value,
      );
      last = now;
      this.playback.playTo(Math.floor(this.exactTime), this.listen);
      this.feed.changed();
      if (this.exactTime < this.reel.end) this.cancelFrame = clock.nextFrame(frame);
      else this.pause();
    };
    this.cancelFrame = clock.nextFrame(frame);
  }

  private readonly listen: Listener = (event, seat, game) => {
    this.feed.emit(event, seat, game);
    if (seat !== this.seat.peek()) return;
    if (event.type === 'pressed') this.pressedAt.set(event.button, game.time);
    if (this.speed.value > 2) return;
    for (const [sound, semitones] of soundsOf(event, positionAt(game, seat)))
      this.services.speaker.play(sound, semitones);
  };
}
