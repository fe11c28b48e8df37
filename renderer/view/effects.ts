import type { GameEvent, Lock } from '../../shared/engine/events';
import { cellsOf } from '../../shared/engine/piece';
import type { Position } from '../../shared/engine/position';
import { featsOf, weightOf } from '../../shared/engine/stats';
import { PIECE_COLOURS } from '../../shared/palette';
import type { Point, Ruleset } from '../../shared/rules/ruleset';
import { FEAT_COLOURS, type Feat } from './feats';
import { Particles } from './particles';
import type { Picture } from './well-painter';

/** A light on one cell that fades out. */
interface Spark {
  readonly index: number;
  readonly from: number;
  readonly until: number;
  readonly strength: number;
}

/** What moves and lights the well as a whole. */
export interface Frame {
  /** Down by `pixels`, or up if they are negative, and back. */
  recoil(pixels: number): void;
  celebrate(feat: Feat): void;
}

const FLASH_MS = 130;
const TRAIL_MS = 150;
const TRAIL_ROWS = 9;
const SWEEP_MS = { across: 70, fade: 120 };
const WAVE_MS = { up: 320, fade: 130 };
const MAX_WEIGHT = 6;

/** All that moves in a well besides its pieces. It is drawn from the game's events, and delays nothing. */
export class Effects {
  private sparks: Spark[] = [];
  private readonly particles: Particles;

  constructor(
    private readonly rules: Ruleset,
    private readonly frame: Frame,
  ) {
    this.particles = new Particles(rules);
  }

  observe(event: GameEvent, position: Position, now: number): void {
    const { rules } = this;
    if (event.type === 'replaced') {
      this.sparks = [];
      this.particles.clear();
    } else if (event.type === 'garbageRose') {
      this.sparks = [];
      this.frame.recoil(-Math.min(2 + event.rows, 7));
    } else if (event.type === 'toppedOut') {
      this.frame.celebrate('toppedOut');
    } else if (event.type === 'hardDropped') {
      const rows = Math.min(event.from.y - event.to.y, TRAIL_ROWS);
      // The cells come lowest first, so the map keeps the top of each column.
      for (const [x, top] of new Map(cellsOf(rules, event.to))) {
        for (let above = 1; above <= rows; above++)
          this.light([x, top + above], 0.24 * (1 - above / (rows + 1)), now, TRAIL_MS);
      }
      this.frame.recoil(2);
    } else if (event.type === 'locked' && event.lines === 0) {
      for (const cell of cellsOf(rules, event.piece)) this.light(cell, 0.6, now, FLASH_MS);
    } else if (event.type === 'locked') {
      this.clear(event, featsOf(event, position), now);
    }
  }

  celebrate(feat: Feat, now: number): void {
    this.frame.celebrate(feat);
    if (feat !== 'levelUp' && feat !== 'perfect') return;
    const { width, visibleRows } = this.rules;
    for (let y = 0; y < visibleRows; y++)
      for (let x = 0; x < width; x++) this.light([x, y], 0.3, now + (y / visibleRows) * WAVE_MS.up, WAVE_MS.fade);
  }

  /** Null once all is still. */
  pictureAt(now: number): Pick<Picture, 'glow' | 'specks'> | null {
    this.sparks = this.sparks.filter(({ until }) => until > now);
    const specks = this.particles.specksAt(now);
    if (this.sparks.length === 0 && !specks) return null;
    const glow = new Map<number, number>();
    for (const { index, from, until, strength } of this.sparks)
      if (from <= now) glow.set(index, Math.max(glow.get(index) ?? 0, (strength * (until - now)) / (until - from)));
    return { glow, specks };
  }

  private clear(lock: Lock, feats: readonly Feat[], now: number): void {
    const { rules, particles } = this;
    const weight = Math.min(MAX_WEIGHT, weightOf(lock));
    for (const y of lock.rows) {
      for (let x = 0; x < rules.width; x++)
        this.light([x, y], 0.5 + 0.07 * weight, now, SWEEP_MS.fade + (x / rules.width) * SWEEP_MS.across);
    }
    const [greatest] = feats;
    particles.shatter(lock.rows, weight, greatest ? FEAT_COLOURS[greatest] : PIECE_COLOURS[lock.piece.kind], now);
    if (feats.includes('spin')) particles.whirl(cellsOf(rules, lock.piece)[2] as Point, now);
    if (weight > 2) this.frame.recoil(weight);
    for (const feat of feats.toReversed()) this.celebrate(feat, now);
  }

  private light([x, y]: Point, strength: number, from: number, lastsMs: number): void {
    this.sparks.push({ index: y * this.rules.width + x, from, until: from + lastsMs, strength });
  }
}
