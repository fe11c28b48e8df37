import type { Point, Ruleset } from '../../shared/rules/ruleset';
import { FEAT_COLOURS } from './feats';

/** A small square in a well. Lengths are in cells, with y up from the floor. */
export interface Speck {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: string;
  readonly alpha: number;
}

/** How a speck sets out. Speeds are in cells a second. */
interface Launch extends Omit<Speck, 'alpha'> {
  readonly dx: number;
  readonly dy: number;
  readonly gravity: number;
  readonly ms: number;
  readonly afterMs?: number;
}

/** Each costs a cell or two of painting in every frame. */
const MAX_SPECKS = 160;

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** The specks that fly in one well. Their places follow from the time alone, so a late frame skips and never lags. */
export class Particles {
  private flying: (Launch & { readonly from: number })[] = [];

  constructor(private readonly rules: Ruleset) {}

  clear(): void {
    this.flying = [];
  }

  /** Cleared rows break up, the harder the more the clear weighs. */
  shatter(rows: readonly number[], weight: number, colour: string, now: number): void {
    const { width } = this.rules;
    this.launch(now, 6 + 11 * weight, (index) => {
      const x = between(0, width);
      const y = (rows[index % rows.length] as number) + between(0, 1);
      const [dx, dy] = [(x - width / 2) * between(0.2, 1.2), between(3, 7 + 3 * weight)];
      return {
        x,
        y,
        dx,
        dy,
        gravity: 42,
        size: between(0.1, 0.26),
        colour: index % 3 ? colour : '#ffffff',
        ms: between(200, 280 + 50 * weight),
      };
    });
  }

  /** A T-spin throws a whirl from the piece. */
  whirl([x, y]: Point, now: number): void {
    const count = 28;
    this.launch(now, count, (index) => {
      const [angle, speed] = [(4 * Math.PI * index) / count, index < count / 2 ? 11 : 7];
      const [dx, dy] = [speed * Math.cos(angle), speed * Math.sin(angle)];
      return {
        x: x + 0.5,
        y: y + 0.5,
        dx,
        dy,
        gravity: 0,
        size: 0.26,
        colour: FEAT_COLOURS.spin,
        ms: 360,
        afterMs: 4 * index,
      };
    });
  }

  /** Undefined once all have landed. */
  specksAt(now: number): Speck[] | undefined {
    this.flying = this.flying.filter(({ from, ms }) => from + ms > now);
    if (this.flying.length === 0) return undefined;
    return this.flying
      .filter(({ from }) => from <= now)
      .map(({ x, y, dx, dy, gravity, size, colour, from, ms }) => {
        const seconds = (now - from) / 1000;
        const alpha = Math.min(1, 2 * (1 - (now - from) / ms));
        return { x: x + dx * seconds, y: y + (dy - (gravity * seconds) / 2) * seconds, size, colour, alpha };
      });
  }

  private launch(now: number, count: number, make: (index: number) => Launch): void {
    const launched = Array.from({ length: count }, (_, index) => make(index));
    const timed = launched.map((launch) => ({ ...launch, from: now + (launch.afterMs ?? 0) }));
    this.flying = [...this.flying, ...timed].slice(-MAX_SPECKS);
  }
}
