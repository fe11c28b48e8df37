import type { TetrioOptions } from './options';

export type Direction = 'left' | 'right';

const WELL_WIDTH = 10;

/** TETR.IO's handling of left and right, in frames. All of it carries over from one piece to the next. */
export class AutoRepeat {
  active: Direction = 'left';
  /** Whether the last shift was blocked. */
  isAtWall = false;
  private readonly keys = {
    left: { isHeld: false, charge: 0, count: 0 },
    right: { isHeld: false, charge: 0, count: 0 },
  };

  constructor(private readonly handling: TetrioOptions['handling']) {}

  /** A hoisted key has been held since the countdown. */
  press(direction: Direction, isHoisted: boolean): void {
    const { das, dcd, arr } = this.handling;
    this.active = direction;
    this.keys[direction] = { isHeld: true, charge: isHoisted ? das - dcd : 0, count: arr };
  }

  release(direction: Direction): void {
    const other = direction === 'left' ? 'right' : 'left';
    Object.assign(this.keys[direction], { isHeld: false, charge: 0 });
    if (this.keys[other].isHeld) this.active = other;
    if (this.handling.cancel) Object.assign(this.keys[other], { charge: 0, count: this.handling.arr });
  }

  /** Lets time pass, and returns how many shifts the active direction tries in it. */
  shiftsIn(frames: number): number {
    const { das, arr } = this.handling;
    const key = this.keys[this.active];
    if (!key.isHeld) return 0;
    const spare = Math.max(0, frames - Math.max(0, das - key.charge));
    key.charge = Math.min(das, key.charge + frames);
    if (key.charge < das) return 0;
    key.count += spare;
    if (arr === 0) return WELL_WIDTH;
    const shifts = Math.floor(key.count / arr);
    key.count -= shifts * arr;
    return Math.min(shifts, WELL_WIDTH);
  }

  /** After a turn or a spawn. */
  cut(): void {
    const { das, dcd, arr } = this.handling;
    if (!this.isAtWall || dcd <= 0) return;
    for (const key of [this.keys.left, this.keys.right])
      Object.assign(key, { charge: Math.min(key.charge, das - dcd), count: arr });
  }
}
