import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { heldControls } from './layers';
import type { Press } from './press';

export type Activity = 'playing' | 'paused' | 'watching' | 'none';

export interface Devices {
  /** What the game on screen is doing, which sets how closely pads are watched and keeps the display on. */
  readonly activity: Signal<Activity>;
  /** Goes up whenever the player cannot be playing: the focus was lost, or a pad unplugged. */
  readonly interruptions: ReadonlySignal<number>;
  /** The presses whose keys and pad controls are still down. */
  held(): Press[];
}

export const interruptions = signal(0);
export const padCount = signal(0);

export const devices: Devices = {
  activity: signal<Activity>('none'),
  interruptions,
  held: () => [...heldControls.values()].map(({ press }) => press),
};
