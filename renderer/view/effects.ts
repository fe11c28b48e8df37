import type { GameEvent } from '../../shared/engine/events';
import { cellsOf } from '../../shared/engine/piece';
import type { Ruleset } from '../../shared/rules/ruleset';

/** A light on one cell that fades out. */
interface Spark {
  readonly index: number;
  readonly from: number;
  readonly until: number;
  readonly strength: number;
}

const FLASH_MS = 130;
const TRAIL_MS = 150;
const TRAIL_ROWS = 9;
const SWEEP_MS = { across: 70, fade: 120 };

/** A flash on a lock, a sweep on a clear and a trail on a hard drop. They only add light, and delay nothing. */
export class Effects {
  private sparks: Spark[] = [];

  constructor(private readonly rules: Ruleset) {}

  observe(event: GameEvent, now: number): void {
    const { rules } = this;
    const light = (x: number, y: number, strength: number, lastsMs: number, from = now): void => {
      this.sparks.push({ index: y * rules.width + x, from, until: from + lastsMs, strength });
    };
    if (event.type === 'replaced' || event.type === 'garbageRose') {
      this.sparks = [];
    } else if (event.type === 'hardDropped') {
      const rows = Math.min(event.from.y - event.to.y, TRAIL_ROWS);
      // The cells come lowest first, so the map keeps the top of each column.
      for (const [x, top] of new Map(cellsOf(rules, event.to))) {
        for (let above = 1; above <= rows; above++) light(x, top + above, 0.24 * (1 - above / (rows + 1)), TRAIL_MS);
      }
    } else if (event.type === 'locked' && event.lines === 0) {
      for (const [x, y] of cellsOf(rules, event.piece)) light(x, y, 0.6, FLASH_MS);
    } else if (event.type === 'locked') {
      for (const y of event.rows) {
        for (let x = 0; x < rules.width; x++)
          light(x, y, 0.85, SWEEP_MS.fade, now + (x / rules.width) * SWEEP_MS.across);
      }
    }
  }

  /** Undefined once every light is out. */
  glowAt(now: number): Map<number, number> | undefined {
    this.sparks = this.sparks.filter(({ until }) => until > now);
    if (this.sparks.length === 0) return undefined;
    return new Map(
      this.sparks.map(({ index, from, until, strength }) => [
        index,
        strength * Math.min(1, (until - now) / (until - from)),
      ]),
    );
  }
}
