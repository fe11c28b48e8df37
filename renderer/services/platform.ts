import type { Bridge } from '../../shared/bridge';
import type { Cancel, Clock } from '../../shared/session/clock';
import type { Speaker } from '../audio/speaker';
import type { Devices } from '../input/devices';
import type { WorkerPool } from './workers/pool';

export interface PageClock extends Clock {
  date(): Date;
  nextFrame(run: (now: number) => void): Cancel;
}

/** What a controller has of the world outside the page's own logic. */
export interface Platform {
  readonly bridge: Bridge;
  readonly clock: PageClock;
  readonly devices: Devices;
  readonly speaker: Speaker;
  readonly workers: WorkerPool;
  readonly coachVersion: string;
  /** A random whole number below 2³². */
  chance(): number;
}
