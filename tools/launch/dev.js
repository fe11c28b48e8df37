import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from './build.js';
import { gameCommand } from './game.js';
import { ROOT, say } from './shell.js';

/** An editor's save is several events. */
const SETTLE_MS = 80;

/**
 * Rebuilds on every edit. The game reloads its page by itself; a change to main restarts it.
 * @param {string[]} flags
 * @returns {Promise<never>}
 */
export async function develop(flags) {
  const [command, args, { env }] = await gameCommand(flags);
  const launch = () =>
    spawn(command, args, { stdio: 'inherit', env: { ...env, FANGKUAI_DEV: '1' } }).on('exit', (code) =>
      process.exit(code ?? 1),
    );
  let game = launch();
  process.on('SIGINT', () => game.kill()).on('SIGTERM', () => game.kill());

  async function rebuild() {
    if ((await ensureBuild()).every((part) => part === 'renderer')) return;
    game.removeAllListeners('exit').kill();
    await once(game, 'exit');
    game = launch();
  }

  let work = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  for (const folder of ['main', 'renderer', 'shared']) {
    watch(join(ROOT, folder), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        work = work.then(rebuild).catch((error) => say(error.message));
      }, SETTLE_MS);
    });
  }
  say('watching main, renderer and shared');
  return new Promise(() => {});
}
