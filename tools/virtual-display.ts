import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export interface VirtualDisplay {
  /** The value for DISPLAY. */
  name: string;
  stop(): void;
}

/** A private X server with a window manager, which focus and full screen need. Linux only. */
export async function startDisplay(size = '1920x1080', serverArgs: string[] = []): Promise<VirtualDisplay> {
  const args = ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset', ...serverArgs];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const failed = once(server, 'exit').then(() => Promise.reject(new Error('Xvfb did not start')));
  const [number] = await Promise.race([once(server.stdout, 'data'), failed]);
  const name = `:${String(number).trim()}`;
  const env = { ...process.env, DISPLAY: name };
  const manager = spawn('openbox', { env, stdio: 'ignore' });
  while (
    !spawnSync('xprop', ['-root', '_NET_SUPPORTING_WM_CHECK'], { env, encoding: 'utf8' }).stdout.includes('window id')
  ) {
    if (manager.exitCode !== null) throw new Error('openbox did not start');
    await sleep(20);
  }
  return {
    name,
    stop(): void {
      manager.kill();
      server.kill();
    },
  };
}
