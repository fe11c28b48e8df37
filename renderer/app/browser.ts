// What the page takes from the browser around it. No controller imports this.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { ReplayFile } from '../../shared/bridge';
import { MAX_REPLAY_BYTES } from '../../shared/replay/problem';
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

async function readDropped(file: File): Promise<ReplayFile> {
  const { name } = file;
  if (file.size > MAX_REPLAY_BYTES) return { name, problem: 'tooLarge' };
  const { decodeText } = await import('../../shared/records/text');
  return file.arrayBuffer().then(
    (bytes): ReplayFile => ({ name, text: decodeText(new Uint8Array(bytes)) }),
    (): ReplayFile => ({ name, problem: 'unreadable' }),
  );
}

export function onDroppedFiles(receive: (files: ReplayFile[]) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void Promise.all([...(event.dataTransfer?.files ?? [])].map(readDropped)).then(receive);
  });
}
