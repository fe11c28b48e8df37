import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Bridge } from '../../shared/bridge';
import type { Cancel, Clock } from '../../shared/session/clock';
import type { Sound } from '../audio/sounds';
import type { Coach } from '../coach/coach';
import type { Press } from '../input/press';

export interface PageClock extends Clock {
  date(): Date;
  nextFrame(run: (now: number) => void): Cancel;
}

export type Activity = 'playing' | 'paused' | 'watching' | 'none';

export interface Devices {
  /** What the game on screen is doing, which sets how closely pads are watched and keeps the display on. */
  readonly activity: Signal<Activity>;
  /** Goes up whenever the player cannot be playing: the focus was lost, or a pad unplugged. */
  readonly interruptions: ReadonlySignal<number>;
  /** The presses whose keys and pad controls are still down. */
  held(): Press[];
}

export interface Speaker {
  /** `semitones` raises it. */
  play(sound: Sound, semitones?: number): void;
  /** Music plays, and the device stays open, only while a game runs. */
  setInGame(running: boolean): void;
  setDanger(isNearTheTop: boolean): void;
  /** Plays a few seconds of the music outside a game. */
  previewMusic(): void;
}

/** What a controller has of the world outside the page's own logic. */
export interface Machine {
  readonly bridge: Bridge;
  readonly clock: PageClock;
  readonly devices: Devices;
  readonly speaker: Speaker;
  readonly coach: Coach;
  readonly coachVersion: string;
  /** A random whole number below 2³². */
  chance(): number;
}
