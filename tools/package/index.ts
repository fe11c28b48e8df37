import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'electron-builder';
import { ROOT, say } from '../launch/shell.js';
import { buildArchive } from './archive';
import { buildDeb } from './deb';

const wantsInstaller = process.argv[2] === 'installer';
let unpacked = '';

const files = await build({
  projectDir: ROOT,
  dir: !wantsInstaller,
  publish: 'never',
  config: {
    // A Mac needs a runtime for each processor, and Electron's licences, which lie beside its app in the download.
    electronDist: process.platform === 'darwin' ? undefined : process.env.ELECTRON_OVERRIDE_DIST_PATH,
    afterPack({ appOutDir, packager }): void {
      unpacked = appOutDir;
      // A runtime given as a folder brings Electron's demo along.
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
    },
  },
});

const installers =
  wantsInstaller && process.platform === 'linux' ? [buildDeb(unpacked), buildArchive(unpacked)] : files;
say(`built ${installers.join(', ') || unpacked}`);
