import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SetupError, say } from './shell.js';
import { makeIfStale } from './stamp.js';

/** The installed command has no `electron` package beside it, so the build keeps that package's checksums. */
export const CHECKSUMS = 'out/electron-checksums.json';

const PARTS = {
  main: ['main', 'shared'],
  preload: ['main/preload.ts', 'shared/bridge.ts'],
  renderer: ['renderer', 'shared'],
};

/** @returns {Promise<string[]>} the parts that had changed */
export async function ensureBuild() {
  const built = [];
  for (const [part, own] of Object.entries(PARTS)) {
    const sources = [...own, 'vite.config.ts', 'package-lock.json'];
    const ran = await makeIfStale({ product: `out/${part}`, stamp: `out/${part}.stamp`, sources }, async () => {
      say(`building ${part}…`);
      const { build } = await import('vite');
      process.chdir(ROOT);
      await build({ configFile: join(ROOT, 'vite.config.ts'), mode: part }).catch((error) => {
        throw new SetupError(`the build of ${part} failed:\n${error.message}`);
      });
    });
    if (ran) built.push(part);
  }
  copyFileSync(join(ROOT, 'node_modules/electron/checksums.json'), join(ROOT, CHECKSUMS));
  return built;
}
