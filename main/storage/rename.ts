// Every rename in storage goes through here. On Windows a virus scanner or an indexer may hold either file for seconds.

import { renameSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const HELD = ['EPERM', 'EBUSY', 'EACCES'];
/** Elsewhere those causes hardly ever pass. At a log-out, Windows itself waits only about five seconds. */
const PATIENCE_MS = {
  usual: process.platform === 'win32' ? 10_000 : 200,
  atOnce: process.platform === 'win32' ? 1000 : 0,
};
const WAIT_MS = { first: 20, longest: 500 };

/** How long to wait before the next try. Throws the error if there is to be none. */
function waitAfter(error: unknown, waitedMs: number, patienceMs: number): number {
  if (waitedMs >= patienceMs || !HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  return Math.min(WAIT_MS.longest, Math.max(WAIT_MS.first, waitedMs));
}

export async function renamePatiently(from: string, to: string, patienceMs = PATIENCE_MS.usual): Promise<void> {
  for (let waitedMs = 0; ; ) {
    try {
      return await rename(from, to);
    } catch (error) {
      const ms = waitAfter(error, waitedMs, patienceMs);
      await sleep(ms);
      waitedMs += ms;
    }
  }
}

/** For when the process may be ended as soon as this returns. */
export function renameAtOnce(from: string, to: string): void {
  for (let waitedMs = 0; ; ) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const ms = waitAfter(error, waitedMs, PATIENCE_MS.atOnce);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
      waitedMs += ms;
    }
  }
}
