// dpkg-deb is called directly: electron-builder's target downloads its tools, and
// electron-installer-debian cannot ship the MIME type that a double click needs.
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { outputOf, ROOT, readJson, step } from '../launch/shell.js';

const ICON_SIZES = [16, 32, 48, 64, 128, 256, 512];

/** Debian 13 and Ubuntu 24.04 renamed these. */
const RENAMED = [
  'libasound2',
  'libatk-bridge2.0-0',
  'libatk1.0-0',
  'libatspi2.0-0',
  'libcups2',
  'libglib2.0-0',
  'libgtk-3-0',
];
/** With `RENAMED`, every library that the binary links to; the install test holds the two against it. */
const LIBRARIES = [
  'libc6',
  'libcairo2',
  'libdbus-1-3',
  'libexpat1',
  'libgbm1',
  'libgcc-s1',
  'libnspr4',
  'libnss3',
  'libpango-1.0-0',
  'libudev1',
  'libx11-6',
  'libxcb1',
  'libxcomposite1',
  'libxdamage1',
  'libxext6',
  'libxfixes3',
  'libxkbcommon0',
  'libxrandr2',
];

function control(version: string, architecture: string, kilobytes: number): string {
  const { author, description } = readJson('package.json');
  return `Package: fangkuai
Version: ${version}
Architecture: ${architecture}
Section: games
Priority: optional
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: ${[...LIBRARIES, ...RENAMED.map((name) => `${name}t64 | ${name}`), 'hicolor-icon-theme', 'shared-mime-info'].join(', ')}
Recommends: fonts-noto-cjk | fonts-wqy-microhei, desktop-file-utils
Description: ${description}
 The classic game and modern modes, in English and Chinese. Every game is
 saved, can be watched again, and can be reviewed by a bot.
`;
}

/** Debian asks for one in every package. The project's history is in git. */
function changelog(version: string): Buffer {
  const date = new Date().toUTCString().replace('GMT', '+0000');
  const text = `fangkuai (${version}) unstable; urgency=medium\n\n  * Version ${version}.\n\n -- ${readJson('package.json').author} <>  ${date}\n`;
  return gzipSync(text, { level: 9 });
}

function metainfo(version: string): string {
  return readFileSync(join(ROOT, 'tools/package/fangkuai.metainfo.xml'), 'utf8')
    .replace('{version}', version)
    .replace('{date}', new Date().toISOString().slice(0, 10));
}

const PROGRAMS = ['fangkuai', 'chrome_crashpad_handler'];

/** Sets the modes that an installed file needs, whatever the umask was. Returns the size in kilobytes. */
function normalise(folder: string): number {
  let bytes = 0;
  for (const name of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
    const info = lstatSync(join(folder, name));
    bytes += info.size;
    const mode = info.isDirectory() || PROGRAMS.includes(basename(name)) ? 0o755 : 0o644;
    if (!info.isSymbolicLink()) chmodSync(join(folder, name), mode);
  }
  return Math.ceil(bytes / 1024);
}

/** Returns the path of the package. */
export function buildDeb(unpacked: string): string {
  const { version } = readJson('package.json');
  const architecture = outputOf('dpkg', ['--print-architecture'])?.trim();
  if (!architecture)
    throw new Error('a .deb can only be built where dpkg is installed; `npm run package:dir` works anywhere');
  const staging = mkdtempSync(join(tmpdir(), 'fangkuai-deb-'));
  const place = (from: string, to: string): void => cpSync(from, join(staging, 'usr', to), { recursive: true });
  try {
    place(unpacked, 'lib/fangkuai');
    place(join(ROOT, 'LICENSE'), 'share/doc/fangkuai/copyright');
    place(join(ROOT, 'tools/package/fangkuai.desktop'), 'share/applications/fangkuai.desktop');
    place(join(ROOT, 'tools/package/fangkuai-mime.xml'), 'share/mime/packages/fangkuai.xml');
    for (const size of ICON_SIZES)
      place(join(ROOT, `assets/icons/${size}x${size}.png`), `share/icons/hicolor/${size}x${size}/apps/fangkuai.png`);
    for (const folder of ['usr/bin', 'usr/share/metainfo', 'DEBIAN']) mkdirSync(join(staging, folder));
    writeFileSync(join(staging, 'usr/share/metainfo/game.fangkuai.Fangkuai.metainfo.xml'), metainfo(version));
    writeFileSync(join(staging, 'usr/share/doc/fangkuai/changelog.gz'), changelog(version));
    symlinkSync('../lib/fangkuai/fangkuai', join(staging, 'usr/bin/fangkuai'));
    writeFileSync(join(staging, 'DEBIAN/control'), control(version, architecture, normalise(staging)));
    // Where user namespaces are restricted, Chromium's sandbox needs this helper to be setuid root.
    chmodSync(join(staging, 'usr/lib/fangkuai/chrome-sandbox'), 0o4755);
    const target = join(ROOT, 'release', `fangkuai_${version}_${architecture}.deb`);
    step('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', staging, target]);
    return target;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
