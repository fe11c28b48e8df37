import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { shell } from 'electron';

/** False if there is no file manager to show it in. */
export async function showFolder(path: string): Promise<boolean> {
  if (process.platform !== 'linux') return (await shell.openPath(path)) === '';
  // On Linux, Electron's own call runs the same program and then never answers.
  const opener = spawn('xdg-open', [path], { detached: true, stdio: 'ignore' });
  opener.unref();
  return once(opener, 'spawn').then(
    () => true,
    () => false,
  );
}
