import { existsSync } from 'node:fs';
import { IS_ROOT_USER, outputOf, SetupError, say, step } from './shell.js';

const CHINESE_FONT = 'fonts-noto-cjk';
export const TO_PLAY = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', CHINESE_FONT];
export const TO_TEST = [...TO_PLAY, 'xvfb', 'xauth', 'openbox', 'xdotool', 'x11-utils', 'x11-xkb-utils', 'weston'];
export const TO_TEST_INSTALL = [
  ...TO_TEST,
  'appstream',
  'desktop-file-utils',
  'libgtk-3-bin',
  'libglib2.0-bin',
  'binutils',
  'lintian',
  'procps',
  'git',
];

/** The names of installed packages, and the names that they provide. */
function installedNames() {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is dpkg's own format
  const listing = outputOf('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package} ${Provides}\n']) ?? '';
  const lines = listing.split('\n').filter((line) => line.startsWith('installed '));
  return new Set(lines.flatMap((line) => line.split(/[ ,]+/)));
}

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries.
 * @param {string} name
 */
function currentName(name) {
  return name.startsWith('lib') && outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;
}

/**
 * On Debian and its relatives, installs what is missing or says how to.
 * @param {string[]} names
 */
export function ensureSystemPackages(names) {
  if (!existsSync('/etc/debian_version')) return;
  const installed = installedNames();
  const missing = names.filter((name) => !installed.has(name));
  if (missing.length === 0) return;
  if (IS_ROOT_USER) {
    say(`installing system packages: ${missing.join(' ')}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    step('apt-get', ['update', '-qq'], { env });
    step('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(currentName)], { env });
    return;
  }
  const line = `  sudo apt-get install ${missing.map(currentName).join(' ')}`;
  if (missing.some((name) => name !== CHINESE_FONT))
    throw new SetupError(`system packages are missing. Install them with:\n${line}`);
  say(`if Chinese text shows as boxes, install a font for it:\n${line}`);
}
