// What the page takes from the browser around it. No controller imports this.
import { type ReadonlySignal, signal } from '@preact/signals';
import { STAGE } from '../../shared/stage';
import type { PageClock } from '../services/platform';

export const pageClock: PageClock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  nextFrame(run) {
    const request = requestAnimationFrame(run);
    return () => cancelAnimationFrame(request);
  },
};

export function chance(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export function systemReducesMotion(): ReadonlySignal<boolean> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const reduces = signal(query.matches);
  query.addEventListener('change', ({ matches }) => {
    reduces.value = matches;
  });
  return reduces;
}

/** Zoom lays text out at its final size, so the picture is sharp at any scale. */
export function keepFitted(stage: HTMLElement): void {
  const fit = (): void => {
    stage.style.zoom = String(Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height));
  };
  fit();
  addEventListener('resize', fit);
}
