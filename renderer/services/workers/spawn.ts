import { noteFailure } from './kernel-state';
import type { Spawn } from './pool';

export const spawnWorker: Spawn = (onAnswer, onDeath) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // In Electron a port is told when its other end is gone, which is how the page learns of a worker's end.
  const { port1: lifeline, port2 } = new MessageChannel();
  lifeline.addEventListener('close', () => onDeath(new Error('the worker ended')));
  lifeline.start();
  worker.postMessage(null, [port2]);
  worker.onmessage = ({ data }: MessageEvent<{ answer: unknown }>) => onAnswer(data.answer);
  worker.onerror = (event) => {
    event.preventDefault();
    noteFailure(event.message);
    onDeath(new Error(`the worker failed: ${event.message}`));
  };
  return {
    post: (request) => worker.postMessage(request),
    end(): void {
      worker.terminate();
      lifeline.close();
    },
  };
};
