import { realpathSync, watch } from 'node:fs';

/** An editor empties a file before it fills it. */
const QUIET_MS = 300;

/** Calls `onChange` once a JSON file of the folder has changed and come to rest. Some file systems tell nothing. */
export function watchRecords(folder: string, onChange: () => void): void {
  let waiting: NodeJS.Timeout | undefined;
  try {
    // On Windows, watching a short name such as PROGRA~1 aborts the process at the first change.
    const watcher = watch(realpathSync.native(folder), { persistent: false }, (_event, file) => {
      if (!/^[a-z]+\.json$/.test(file ?? '')) return;
      clearTimeout(waiting);
      waiting = setTimeout(onChange, QUIET_MS);
    });
    watcher.on('error', () => watcher.close());
  } catch {
    // The files are still read again at each save, and when the window gets the focus.
  }
}
