// Behind every npm script. It runs before anything is installed, so it is JavaScript and imports only Node.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuild } from './build.js';
import { develop } from './dev.js';
import { play } from './game.js';
import { ensurePackages } from './packages.js';
import { ensureRuntime } from './runtime.js';
import { binOf, main, ROOT, run, SetupError, say } from './shell.js';
import { ensureSystemPackages, TO_TEST, TO_TEST_INSTALL } from './system.js';

const [task = '', ...args] = process.argv.slice(2);
/** Where the user typed the command: npm itself moves to the project's root. */
const userFolder = process.env.INIT_CWD ?? process.cwd();

/**
 * @param {string} script TypeScript, from the project's root
 * @param {string[]} scriptArgs
 */
function runTypeScript(script, scriptArgs = args, cwd = ROOT) {
  const loader = pathToFileURL(join(ROOT, 'node_modules/tsx/dist/loader.mjs')).href;
  return run(process.execPath, ['--import', loader, join(ROOT, script), ...scriptArgs], { cwd });
}

/** @param {string[]} systemPackages */
async function prepareElectron(systemPackages) {
  ensureSystemPackages(systemPackages);
  await ensureBuild();
  process.env.ELECTRON_OVERRIDE_DIST_PATH = await ensureRuntime();
  delete process.env.ELECTRON_RUN_AS_NODE;
}

/**
 * Runs steps in order until one fails.
 * @param {Record<string, () => Promise<number>>} steps
 */
async function inTurn(steps) {
  for (const [name, step] of Object.entries(steps)) {
    say(`${name}…`);
    const code = await step();
    if (code !== 0) return code;
  }
  return 0;
}

/** @param {string[]} playwrightArgs */
const playwright = (playwrightArgs) =>
  run(process.execPath, [binOf('@playwright/test', 'playwright'), 'test', ...playwrightArgs]);

/**
 * @param {'dir' | 'installer'} kind
 * @param {string[]} systemPackages
 * @param {Record<string, () => Promise<number>>} [then]
 */
async function withPackage(kind, systemPackages, then = {}) {
  await prepareElectron(systemPackages);
  return inTurn({ packaging: () => runTypeScript('tools/package/index.ts', [kind]), ...then });
}

/** @type {Record<string, () => Promise<number | undefined>>} */
const TASKS = {
  build: () => ensureBuild().then(() => 0),
  prepare: () => ensureBuild().then(() => 0),
  start: () => ensureBuild().then(() => play(args, userFolder)),
  dev: () => ensureBuild().then(() => develop(args)),
  headless: () => runTypeScript('tools/headless/index.ts', args, userFolder),
  kernel: () => runTypeScript('tools/kernel.ts'),
  e2e: () => prepareElectron(TO_TEST).then(() => playwright(['--project=game', ...args])),
  test: () =>
    prepareElectron(TO_TEST).then(() =>
      inTurn({
        linting: () => run(process.execPath, [binOf('@biomejs/biome', 'biome'), 'check', '--error-on-warnings', '.']),
        'looking for unused code': () => run(process.execPath, [binOf('knip')]),
        'checking types': () => run(process.execPath, [binOf('typescript', 'tsc'), '--build', '--force']),
        'running unit tests': () => run(process.execPath, [binOf('vitest'), 'run']),
        'running tests in Electron': () => playwright(['--project=game']),
      }),
    ),
  'package-dir': () => withPackage('dir', []),
  package: () => withPackage('installer', []),
  'test-install': () =>
    withPackage('installer', TO_TEST_INSTALL, {
      'testing the installed game': () => playwright(['--project=install', ...args]),
    }),
  bench: () =>
    withPackage('dir', [...TO_TEST, 'python3', 'libxtst6'], { measuring: () => runTypeScript('tools/bench/index.ts') }),
  pictures: () => prepareElectron(TO_TEST).then(() => playwright(['--project=pictures', ...args])),
  stress: () => prepareElectron(TO_TEST).then(() => playwright(['--project=stress', ...args])),
};

await main(async () => {
  const perform = TASKS[task];
  if (!perform) throw new SetupError(`unknown task "${task}"`);
  // npm runs `prepare` inside its own install, which must not be started a second time.
  if (task !== 'prepare' || !existsSync(join(ROOT, 'node_modules/vite'))) await ensurePackages();
  return perform();
});
