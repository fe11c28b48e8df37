import { signal } from '@preact/signals';
import type { Stroke } from '../../shared/bot/path';
import { isTuck, routeOf } from '../../shared/bot/reach';
import type { Step } from '../../shared/engine/play';
import type { Cancel } from '../../shared/session/clock';
import type { Services } from '../services/services';

const STROKE_MS = 170;
/** How long a locked piece is shown before the next one comes. */
const REST_MS = 650;

const routes = new WeakMap<Step, Stroke[]>();

/** A placement that the player did make is shown even if it was quicker than the coach expects of anyone. */
export function routeIn(step: Step): Stroke[] {
  const { before, placement } = step;
  const route =
    routes.get(step) ?? routeOf(before, placement) ?? routeOf({ ...before, hands: undefined }, placement) ?? [];
  routes.set(step, route);
  return route;
}

/** Steps or plays through lines side by side, moving each piece along its route. */
export class LinePlayer {
  readonly step = signal(0);
  /** How many presses of the step's routes have been made; Infinity once its pieces have locked. */
  readonly strokes = signal(Infinity);
  readonly playing = signal(false);
  private cancel?: Cancel;

  constructor(
    private readonly services: Services,
    private readonly lines: () => readonly (readonly Step[])[],
  ) {}

  get length(): number {
    return Math.max(1, ...this.lines().map(({ length }) => length));
  }

  /** A tuck or a spin shows how it gets there; any other piece is simply in place. */
  show(step: number): void {
    this.pause();
    this.step.value = Math.min(this.length - 1, Math.max(0, step));
    if (this.routes().some(isTuck) && !this.services.stores.reducedMotion.peek()) this.animate(0);
  }

  readonly toggle = (): void => {
    const wasPlaying = this.playing.peek();
    this.pause();
    if (wasPlaying) return;
    if (this.step.peek() === this.length - 1) this.step.value = 0;
    this.playing.value = true;
    this.animate(0);
  };

  pause(): void {
    this.cancel?.();
    this.playing.value = false;
    this.strokes.value = Infinity;
  }

  private routes(): Stroke[][] {
    return this.lines().flatMap((line) => line.slice(this.step.peek(), this.step.peek() + 1).map(routeIn));
  }

  private animate(strokes: number): void {
    const { clock } = this.services;
    const isUnderWay = this.routes().some(({ length }) => strokes < length);
    this.strokes.value = isUnderWay ? strokes : Infinity;
    if (isUnderWay) {
      this.cancel = clock.after(STROKE_MS, () => this.animate(strokes + 1));
    } else if (this.playing.peek() && this.step.peek() < this.length - 1) {
      this.cancel = clock.after(REST_MS, () => {
        this.step.value++;
        this.animate(0);
      });
    } else {
      this.pause();
    }
  }
}
