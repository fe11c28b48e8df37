import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, ROOT, test } from '../support/app';
import { openDesktop } from '../support/desktop';
import { seedFor } from '../support/player';

// What the outer `npm run` left in the environment would point the inner npm at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|INIT_CWD)/.test(name),
  ),
);
const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8' });

const SOURCES = {
  'the packed tarball': (folder) =>
    join(folder.path, npm(ROOT, 'pack', '--pack-destination', folder.path).trim().split('\n').at(-1)),
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installing ${name} gives a fangkuai command that opens the game`, async ({ folder }) => {
    test.setTimeout(600_000);
    folder.write('package.json', { private: true });
    npm(folder.path, 'install', source(folder));
    const desktop = await openDesktop();
    const flags = ['--mode=classic', `--seed=${seedFor('classic', 'O')}`, '--user-data-dir=data'];
    const game = spawn(join(folder.path, 'node_modules/.bin/fangkuai'), flags, {
      cwd: folder.path,
      env: { ...env, DISPLAY: desktop.display },
      stdio: 'inherit',
    });
    try {
      const window = await desktop.gameWindow();
      await expect.poll(() => desktop.classicRows(window)).toContain('....OO...');
      expect(folder.list('data/unfinished')).toHaveLength(1);
    } finally {
      game.kill();
      await once(game, 'exit');
      desktop.close();
    }
  });
}
