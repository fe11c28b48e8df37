// The page's policy forbids it to compile WebAssembly, so a short-lived worker compiles the kernel for it.
import { noteFailure } from './kernel-state';

const worker = new Worker(new URL('./compiler.ts', import.meta.url), { type: 'module' });

/** Null if this machine cannot compile it. The code around the kernel still loads, and fails only where it calls it. */
export const kernelModule: object | null = await new Promise<object | null>((resolve) => {
  worker.onmessage = ({ data }: MessageEvent<object>) => resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    noteFailure(event.message);
    resolve(null);
  };
}).finally(() => worker.terminate());
