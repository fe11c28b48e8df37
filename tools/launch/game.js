import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureRuntime, executableIn } from './runtime.js';
import { IS_ROOT_USER, ROOT, run, SetupError } from './shell.js';
import { ensureSystemPackages, TO_PLAY } from './system.js';

/** @param {string} name */
function kernelSetting(name) {
  try {
    return readFileSync(`/proc/sys/kernel/${name}`, 'utf8').trim();
  } catch {
    return undefined;
  }
}

/**
 * Where user namespaces are restricted, as on Ubuntu 24.04, Chromium aborts unless its helper is setuid.
 * @param {string} runtime
 */
function checkSandbox(runtime) {
  const restricted =
    kernelSetting('apparmor_restrict_unprivileged_userns') === '1' ||
    kernelSetting('unprivileged_userns_clone') === '0';
  if (!restricted || IS_ROOT_USER) return;
  const helper = join(runtime, 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & 0o4000) return;
  throw new SetupError(
    `this system needs Electron's sandbox helper to be setuid. Once, run:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

/**
 * Finds all that the built game needs to run.
 * @param {string[]} flags
 * @returns {Promise<[string, string[], import('node:child_process').SpawnOptions]>}
 */
export async function gameCommand(flags) {
  ensureSystemPackages(TO_PLAY);
  const runtime = await ensureRuntime();
  if (!flags.includes('--no-sandbox')) checkSandbox(runtime);
  // Editors built on Electron leave this set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // Chromium's own log is noise to a player. Electron refuses to start as root with its sandbox on.
  return [executableIn(runtime), [ROOT, '--log-level=3', ...(IS_ROOT_USER ? ['--no-sandbox'] : []), ...flags], { env }];
}

/**
 * @param {string[]} flags
 * @param {string} cwd what relative paths in the flags start from
 */
export async function play(flags, cwd) {
  const [command, args, options] = await gameCommand(flags);
  return run(command, args, { ...options, cwd });
}
