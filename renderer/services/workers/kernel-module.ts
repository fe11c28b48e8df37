// The page's policy forbids it to compile WebAssembly, so a short-lived worker compiles the kernel for it.
const worker = new Worker(new URL('./compiler.ts', import.meta.url), { type: 'module' });

export const kernelModule: object = await new Promise<object>((resolve, reject) => {
  worker.onmessage = ({ data }: MessageEvent<object>) => resolve(data);
  worker.onerror = ({ message }) => reject(new Error(`the kernel was not compiled: ${message}`));
}).finally(() => worker.terminate());
