import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { IS_ROOT_USER, ROOT, readJson } from '../../tools/launch/shell.js';
import { plannedButtons, sampleGame } from '../../tools/sample-games';
import { openDesktop } from '../support/desktop';
import { Folder } from '../support/folder';
import { tappingSettings } from '../support/player';

const INSTALLED = '/usr/lib/fangkuai';
const USER = 'fangkuai-test';
const X_KEYS = { left: 'Left', right: 'Right', soft: 'Down', hard: 'space', cw: 'Up', ccw: 'z' };

const run = (command, ...args) =>
  execFileSync(command, args, { encoding: 'utf8', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
const deb = () =>
  join(ROOT, `release/fangkuai_${readJson('package.json').version}_${run('dpkg', '--print-architecture').trim()}.deb`);
const install = () => run('apt-get', 'install', '-y', '--reinstall', '--no-install-recommends', deb());

let desktop;
let home;
let folder;
let account;

/** Starts a program as the ordinary user, with nothing of ours in its environment. */
function asUser(command, ...args) {
  return spawn(command, args, {
    ...account,
    cwd: home,
    stdio: 'ignore',
    env: { DISPLAY: desktop.display, HOME: home, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' },
  });
}

const userProcesses = () =>
  spawnSync('pgrep', ['-u', USER, '-r', 'RSDT'], { encoding: 'utf8' }).stdout.split('\n').filter(Boolean);

async function closeWindow() {
  desktop.xdotool('key', 'alt+F4');
  await expect.poll(userProcesses).toEqual([]);
}

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  expect(IS_ROOT_USER, 'this test installs a package and adds a user, so it must run as root').toBe(true);
  desktop = await openDesktop();
  home = mkdtempSync(join(tmpdir(), 'fangkuai-home-'));
  if (spawnSync('id', [USER]).status !== 0) run('useradd', '--no-create-home', '--home-dir', home, USER);
  account = { uid: Number(run('id', '-u', USER)), gid: Number(run('id', '-g', USER)) };
  folder = new Folder(join(home, '.config/Fangkuai'));
  folder.write('settings.json', tappingSettings());
  run('chown', '-R', `${USER}:`, home);
  install();
});

test.afterAll(() => {
  for (const id of userProcesses()) spawnSync('kill', ['-KILL', id]);
  desktop?.close();
  spawnSync('apt-get', ['purge', '-y', 'fangkuai']);
  spawnSync('userdel', ['--force', USER]);
  if (home) rmSync(home, { recursive: true, force: true });
});

test('lintian finds no fault in its file modes or its changelog', () => {
  const checks = 'files/permissions,libraries/shared/file-permissions,debian/changelog';
  const { stdout, stderr } = spawnSync('lintian', ['--check-part', checks, deb()], { encoding: 'utf8' });
  // The project has no mail address, and Chromium's sandbox helper has to be setuid.
  const tags = [...stdout.matchAll(/^[EW]: fangkuai: (\S+)/gm)].map(([, tag]) => tag);
  expect(tags, stdout + stderr).toEqual(['bogus-mail-host-in-debian-changelog', 'elevated-privileges']);
});

test('the package has a valid menu entry, icons and a setuid sandbox helper', () => {
  const entry = '/usr/share/applications/fangkuai.desktop';
  expect(run('desktop-file-validate', entry)).toBe('');
  expect(readFileSync(entry, 'utf8')).toMatch(/^Name=Fangkuai$.*^Name\[zh_CN\]=方块$.*^Categories=Game;/ms);
  for (const size of [16, 48, 256])
    expect(existsSync(`/usr/share/icons/hicolor/${size}x${size}/apps/fangkuai.png`)).toBe(true);
  expect(statSync(`${INSTALLED}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
  expect(run('dpkg-deb', '-f', deb(), 'Recommends')).toContain('fonts-noto-cjk');
});

test('its AppStream data is valid, and names this version', () => {
  const path = '/usr/share/metainfo/game.fangkuai.Fangkuai.metainfo.xml';
  const { stdout, stderr } = spawnSync('appstreamcli', ['validate', '--no-net', '--no-color', path], {
    encoding: 'utf8',
  });
  // The project has no web address.
  const faults = [...stdout.matchAll(/^[EW]: \S+ (\S+)/gm)]
    .map(([, tag]) => tag)
    .filter((tag) => tag !== 'url-homepage-missing');
  expect([faults, stdout], stdout + stderr).toEqual([[], expect.stringContaining('Validation')]);
  expect(readFileSync(path, 'utf8')).toContain(`<release version="${readJson('package.json').version}"`);
});

test('it depends on every library that the binary links to', () => {
  const depends = run('dpkg-deb', '-f', deb(), 'Depends').split(/[\s,|]+/);
  const needed = [...run('readelf', '-d', `${INSTALLED}/fangkuai`).matchAll(/NEEDED.*\[(.+)\]/g)].map(
    ([, name]) => name,
  );
  const found = [...run('ldd', `${INSTALLED}/fangkuai`).matchAll(/(\S+) => (\/\S+)/g)].filter(
    ([, name, path]) => needed.includes(name) && !path.startsWith(INSTALLED),
  );
  expect(found.length).toBeGreaterThan(20);
  for (const [, name, path] of found) {
    const owners = run('dpkg', '-S', `*/${basename(realpathSync(path))}`)
      .split('\n')
      .map((line) => line.split(':')[0]);
    expect(
      owners.filter((owner) => depends.includes(owner)),
      name,
    ).not.toEqual([]);
  }
});

test('only the built game and two languages ship, with hardened fuses', async () => {
  expect(new Folder(INSTALLED).list('locales')).toEqual(['en-US.pak', 'zh-CN.pak']);
  expect(new Folder(INSTALLED).list('resources')).toEqual(['LICENSE.fangkuai.txt', 'app.asar', 'assets']);
  expect(new Folder(INSTALLED).list('resources/assets/images')).toContain('T.png');
  const archive = readFileSync(`${INSTALLED}/resources/app.asar`);
  const { files } = JSON.parse(archive.toString('utf8', 16, 16 + archive.readUInt32LE(12)));
  expect(Object.keys(files).sort()).toEqual(['out', 'package.json']);
  expect(Object.keys(files.out.files).sort()).toEqual(['main', 'preload', 'renderer']);
  const wire = await getCurrentFuseWire(`${INSTALLED}/fangkuai`);
  const fuse = (name) => String.fromCharCode(wire[FuseV1Options[name]]);
  expect(
    ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments', 'OnlyLoadAppFromAsar'].map(
      fuse,
    ),
  ).toEqual(['0', '0', '0', '1']);
});

test('it starts from its menu entry with the sandbox on, plays, pauses on losing focus and keeps the score', async () => {
  asUser('gtk-launch', 'fangkuai');
  const window = await desktop.gameWindow();
  expect(desktop.geometry(window)).toMatchObject({ width: 810, height: 940 });
  expect(desktop.output('xprop', '-id', window, 'WM_CLASS')).toContain('"fangkuai"');
  await expect
    .poll(() => {
      if (folder.list('unfinished').length === 0) desktop.xdotool('key', 'Return');
      return folder.list('unfinished').length;
    })
    .toBe(1);

  // A forked renderer may keep the zygote's title, but only a renderer has this thread.
  const renderer = /^\s*(\d+) Compositor$/m.exec(run('ps', '-u', USER, '-L', '-o', 'pid=,comm='))[1];
  const status = readFileSync(`/proc/${renderer}/status`, 'utf8');
  expect(status).toMatch(/^Seccomp:\s+2$/m);
  expect(status, 'a process namespace of its own').toMatch(/^NSpid:(\s+\d+){2,}$/m);
  expect(readFileSync(`/proc/${renderer}/cmdline`, 'utf8')).not.toContain('--no-sandbox');

  const copy = sampleGame({ mode: 'classic' }, { seed: folder.savedGame().setup.seed, pieces: 0 });
  const { position } = copy.game.players[0];
  while (position.score === 0 || position.board.every((cell) => cell === 0)) {
    const buttons = plannedButtons({ mode: 'classic' }, position);
    for (const button of buttons) copy.tap(0, button);
    desktop.xdotool('key', ...buttons.map((button) => X_KEYS[button]));
  }
  const { board } = copy.toReplay().result;
  await expect.poll(() => desktop.classicRows(window).slice(-board.length)).toEqual(board);

  // A pause dims the well and is saved at once, with the release of the key that was held.
  desktop.xdotool('keydown', 'Left');
  const thief = asUser('xev');
  await expect.poll(() => desktop.activeWindow()).not.toBe(window);
  await expect
    .poll(() => folder.text(`unfinished/${folder.list('unfinished')[0]}`))
    .toMatch(/"L",\d+,"l"\],"from":\d+}\n$/);
  await expect.poll(() => desktop.classicRows(window).at(-1)).not.toMatch(/[IJLOSTZ]/);
  desktop.xdotool('keyup', 'Left');
  thief.kill();
  desktop.xdotool('windowactivate', '--sync', window, 'key', 'c');
  await expect.poll(() => desktop.classicRows(window).slice(-board.length)).toEqual(board);

  await expect
    .poll(
      () => {
        desktop.xdotool('key', 'space', 'space', 'space');
        return folder.list('unfinished');
      },
      { intervals: [50] },
    )
    .toEqual([]);
  expect(folder.json('scores.json').tables.classic[0].score).toBeGreaterThanOrEqual(position.score);
  expect(folder.replays()).toHaveLength(1);
  await closeWindow();
});

test('a double click on a replay opens it in the installed game', async () => {
  const path = join(home, 'a friend’s game.fangkuai');
  copyFileSync(join(ROOT, 'tests/fixtures/replay-1/sprint.fangkuai'), path);
  asUser('gio', 'open', path);
  await desktop.gameWindow();
  await expect.poll(() => folder.list('replays').filter((file) => file.startsWith('imported-'))).toHaveLength(1);
  await closeWindow();
});

test('upgrading and removing leave the player’s files alone', () => {
  const stored = () => [folder.text('scores.json'), folder.text('settings.json'), folder.replays()];
  const before = stored();
  install();
  expect(stored()).toEqual(before);
  run('apt-get', 'purge', '-y', 'fangkuai');
  expect([INSTALLED, '/usr/bin/fangkuai', '/usr/share/applications/fangkuai.desktop'].filter(existsSync)).toEqual([]);
  expect(stored()).toEqual(before);
});
