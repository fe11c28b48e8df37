import type { Spawn } from './pool';

export const spawnWorker: Spawn = (onAnswer, onDeath) => {
  const name = crypto.randomUUID();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name });
  worker.onmessage = ({ data }: MessageEvent<'alive' | { answer: unknown }>) => {
    if (data === 'alive') void navigator.locks.request(name, () => onDeath(new Error('the worker ended')));
    else onAnswer(data.answer);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(new Error(`the worker failed: ${event.message}`));
  };
  return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
};
