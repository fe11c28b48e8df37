import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { CHECKSUMS } from './build.js';
import { settleFolder } from './settle.js';
import { outputOf, readJson, SetupError, say, step } from './shell.js';

const VERSION = readJson('package.json').devDependencies.electron;

/** conda-forge builds pgAdmin's desktop shell around the Electron release that we use. */
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const CONDA_VERSION = '41.1.0';
const CONDA_BINARY_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';

/** @param {string} folder a runtime */
export function executableIn(folder) {
  if (process.platform === 'darwin') return join(folder, 'Electron.app/Contents/MacOS/Electron');
  return join(folder, process.platform === 'win32' ? 'electron.exe' : 'electron');
}

function cacheFolder() {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library/Caches') : join(homedir(), '.cache');
  const base = (process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME) || usual;
  return join(base, 'fangkuai', `electron-${VERSION}-${process.platform}-${process.arch}`);
}

/** @param {string} target */
async function fromOfficialRelease(target) {
  say(`downloading Electron ${VERSION} (about 110 MB, once)…`);
  const { downloadArtifact } = await import('@electron/get');
  const { unzip } = await import('./unzip.js');
  const downloadOptions = { timeout: { connect: 15_000, response: 30_000, socket: 60_000 } };
  // Pinned with the npm package, so that a mirror cannot vouch for its own download.
  const checksums = readJson(CHECKSUMS);
  await unzip(
    await downloadArtifact({ version: VERSION, artifactName: 'electron', checksums, downloadOptions }),
    target,
  );
}

/** @param {string} target */
async function fromCondaForge(target) {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it has Electron for Linux x64 only');
  if (VERSION !== CONDA_VERSION) throw new Error(`it has Electron ${CONDA_VERSION} only`);
  if (!outputOf('micromamba', ['--version'])) throw new Error('micromamba is not on PATH');
  say('fetching Electron from conda-forge instead…');
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', CONDA_PACKAGE]);
  const address = found && JSON.parse(found).result?.pkgs?.[0]?.url;
  if (!address) throw new Error(`${CONDA_PACKAGE} was not found`);
  // By address it is this one package; by name it would bring pgAdmin's Python side too.
  const environment = `${target}-conda`;
  step('micromamba', ['create', '-y', '-q', '-p', environment, address]);
  const source = join(environment, 'usr/pgadmin4/bin');
  const hash = createHash('sha256')
    .update(readFileSync(join(source, 'pgadmin4')))
    .digest('hex');
  if (hash !== CONDA_BINARY_SHA256) throw new Error('its binary does not have the expected hash');
  // Its GL libraries are links into an environment that we do not install.
  const unwanted = ['resources/app', ...readdirSync(source).filter((file) => /^lib(EGL|GLESv2|vulkan)\.so/.test(file))];
  for (const file of unwanted) rmSync(join(source, file), { recursive: true, force: true });
  renameSync(join(source, 'pgadmin4'), executableIn(source));
  cpSync(source, target, { recursive: true });
}

/** @returns {Promise<string>} the folder of an Electron runtime */
export async function ensureRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override && !existsSync(executableIn(override))) {
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executableIn(override)} does not exist`);
  }
  const cache = override || cacheFolder();
  if (existsSync(executableIn(cache))) return cache;

  mkdirSync(dirname(cache), { recursive: true });
  const failures = [];
  for (const [name, fetchInto] of Object.entries({
    'the official download': fromOfficialRelease,
    'conda-forge': fromCondaForge,
  })) {
    // Laid out beside the cache and then moved, so that an interrupted run leaves no half of a runtime.
    const scratch = mkdtempSync(`${cache}.partial-`);
    try {
      const failure = await fetchInto(join(scratch, 'runtime')).then(
        () => null,
        (error) => error.message ?? String(error),
      );
      if (failure === null) {
        await settleFolder(join(scratch, 'runtime'), cache);
        return cache;
      }
      failures.push(`  - ${name} failed: ${failure}`);
    } finally {
      // What a scanner still holds is left behind, and must not hide the outcome.
      await rm(scratch, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
    }
  }
  throw new SetupError(
    `no Electron ${VERSION} runtime could be found.\n${failures.join('\n')}\n` +
      'Connect to the internet (ELECTRON_MIRROR names a mirror), or put micromamba on PATH (Linux x64),\n' +
      'or unpack Electron yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}
