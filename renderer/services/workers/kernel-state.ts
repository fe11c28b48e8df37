let isMissing = false;

/** Whether this machine has been found unable to compile the bot's kernel. */
export const isKernelMissing = (): boolean => isMissing;

/** For the message of an error in a worker. */
export function noteFailure(message: string): void {
  isMissing ||= /WebAssembly|CompileError/.test(message);
}
