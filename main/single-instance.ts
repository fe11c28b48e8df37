import { readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

function canWriteTo(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}.tmp`);
  try {
    writeFileSync(probe, 'probe');
    return true;
  } catch {
    return false;
  } finally {
    try {
      rmSync(probe, { force: true });
    } catch {
      // On a read-only disk there is nothing to remove.
    }
  }
}

/** On Linux and macOS the lock is a link that ends in its holder's process id. */
function isLockHeld(folder: string): boolean {
  try {
    return process.kill(Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1)), 0);
  } catch {
    return false;
  }
}

/** If the game is already open, hands it the replay and returns false. */
export function isOnlyInstance(replayPath: string | undefined): boolean {
  if (app.requestSingleInstanceLock({ replayPath: replayPath ?? null })) return true;
  // The lock is also refused where it cannot be written, and a full or read-only disk must not stop play.
  const folder = app.getPath('userData');
  return !isLockHeld(folder) && !canWriteTo(folder);
}
