import { rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError, say } from './shell.js';

/** A virus scanner can hold a program that was just unpacked for about a minute. */
const PATIENCE = { tries: 180, waitMs: 500 };
const HELD = ['EPERM', 'EBUSY', 'EACCES'];

/**
 * Moves a folder into the place of another, once nothing holds either.
 * @param {string} from
 * @param {string} to
 */
export async function settleFolder(from, to, { tries, waitMs } = PATIENCE) {
  for (let tried = 1; ; tried++) {
    try {
      await rm(to, { recursive: true, force: true });
      await rename(from, to);
      return;
    } catch (error) {
      const { code = String(error) } = /** @type {NodeJS.ErrnoException} */ (error);
      if (tried === tries || !HELD.includes(code))
        throw new SetupError(
          `Electron was fetched, but could not be moved to ${to} (${code}).\n` +
            'A virus scanner or a running copy of the game may be holding it. Try again: the download is kept.',
        );
      if (tried === 1) say('waiting for another program to let go of the new files…');
      await sleep(waitMs);
    }
  }
}
