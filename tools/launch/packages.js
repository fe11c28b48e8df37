import { SetupError, say, step } from './shell.js';
import { makeIfStale } from './stamp.js';

export async function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // The versions that Vite supports.
  if (!((major === 20 && minor >= 19) || major * 1000 + minor >= 22_012))
    throw new SetupError(
      `Node 20.19 or later is needed (of 21 and 22, only 22.12 or later); this is ${process.versions.node}`,
    );
  await makeIfStale(
    { product: 'node_modules/vite', stamp: 'node_modules/.fangkuai-stamp', sources: ['package-lock.json'] },
    () => {
      say('installing the npm packages…');
      // Electron's install script is replaced by runtime.js, and no other package needs one.
      const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
      // An outer `npm pack --dry-run` or `npm install -g` would hand its own mode down.
      const env = { ...process.env, npm_config_dry_run: 'false', npm_config_global: 'false' };
      const npm = process.env.npm_execpath;
      if (npm?.endsWith('npm-cli.js')) step(process.execPath, [npm, ...args], { env });
      else step('npm', args, { env, shell: process.platform === 'win32' });
    },
  );
}
