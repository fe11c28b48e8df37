import { spawn } from 'node:child_process';
import { sampleGame } from '../tools/sample-games';
import { ELECTRON, expect, ROOT, SANDBOX_FLAGS, test } from './support/app';
import { openDesktop } from './support/desktop';
import { plugInPad } from './support/gamepad';
import { floorRows, pixelAt } from './support/picture';
import { seedFor, tappingSettings } from './support/player';

const PRACTICE = ['--mode=practice', `--seed=${seedFor('modern', 'TOI')}`];

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

test('the stack and the next pieces outlive the GPU process', async ({ launch }) => {
  const { app, page, press } = await launch(PRACTICE);
  await press('Space');
  await expect.poll(() => floorRows(page, 2)).toEqual(['....T.....', '...TTT....']);
  await page.locator('[data-scene=practice]').waitFor();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const next = await page.locator('.next canvas').screenshot();
  const gpu = () => app.evaluate((electron) => electron.app.getAppMetrics().find(({ type }) => type === 'GPU')?.pid);
  const first = await gpu();
  process.kill(first, 'SIGKILL');
  await expect.poll(async () => (await gpu()) ?? first).not.toBe(first);
  await expect.poll(async () => (await page.locator('.next canvas').screenshot()).equals(next)).toBe(true);
  await press('Space');
  await expect.poll(() => floorRows(page, 4)).toEqual(['....OO....', '....OO....', '....T.....', '...TTT....']);
});

test('a D-pad that reports as one axis plays as a D-pad, and letting go of it moves nothing', async ({ launch }) => {
  const { page } = await launch(PRACTICE);
  const pad = await plugInPad(page, { mapping: '', buttons: 12, axes: [0, 0, 1.286] });
  for (const value of [0.714, 0.714, -0.429, 0.143, -1])
    for (const held of [value, 1.286]) await pad.set([], { 2: held });
  await expect.poll(() => floorRows(page, 1)).toEqual(['..TTT.....']);
});

test('Ctrl+Shift+Z redoes; with Ctrl bound to hold, Z turns', async ({ launch, folder }) => {
  folder.write('settings.json', tappingSettings({ bindings: { play: { hold: ['ControlRight', 'ShiftLeft'] } } }));
  const { page, press, figure } = await launch(PRACTICE);
  await press('Space ControlLeft+z');
  await expect(figure('pieces')).toHaveText('0');
  await press('ControlLeft+Shift+z');
  await expect(figure('pieces')).toHaveText('1');
  await press('ControlRight+z Space');
  await expect(figure('pieces')).toHaveText('2');
  await expect(page.getByRole('img', { name: 'Hold: O' })).toBeVisible();
});

test('key labels follow a switch of layout while the window keeps the focus', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'it needs a screen of its own');
  const desktop = await openDesktop();
  const { app, page, press } = await launch([], { env: { DISPLAY: desktop.display } });
  await press('F1');
  await page.getByRole('tab', { name: 'Keys' }).click();
  const label = page.getByRole('row', { name: 'Turn left' }).locator('kbd').first();
  await expect(label).toHaveText('Z');
  desktop.output('setxkbmap', 'de');
  await expect(label).toHaveText('Y');
  await app.close();
  desktop.close();
});

test('the display stays on in a game and a replay, and sleep or a lock pauses', async ({ launch, folder }) => {
  folder.addReplay(sampleGame({ mode: 'sprint' }));
  const { app, page, press, dialog, button, openGames } = await launch(['--mode=classic']);
  const isKeptOn = () =>
    app.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3, 4, 5].some((id) => powerSaveBlocker.isStarted(id)));
  for (const event of ['suspend', 'lock-screen']) {
    await press('Space');
    await expect.poll(isKeptOn).toBe(true);
    await expect.poll(() => app.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event)).toBe(true);
    await expect(dialog('Paused')).toBeVisible();
    await expect.poll(isKeptOn).toBe(false);
    await press('c');
  }
  await press('p');
  await button('Home').click();
  await openGames('history');
  await page.locator('.game').click();
  await page.locator('.viewer').waitFor();
  await expect.poll(isKeptOn).toBe(true);
  await press('Escape');
  await expect.poll(isKeptOn).toBe(false);
});

test('on Wayland the whole well is on screen with no black strip, also after full screen', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'only Linux has it');
  const desktop = await openDesktop('1270x800');
  const env = {
    DISPLAY: desktop.display,
    XDG_RUNTIME_DIR: folder.path,
    WAYLAND_DISPLAY: 'wayland',
    XDG_SESSION_TYPE: 'wayland',
  };
  const flags = [
    '--backend=x11-backend.so',
    '--use-pixman',
    '--fullscreen',
    '--width=1270',
    '--height=800',
    '--socket=wayland',
    '--idle-time=0',
    '--no-config',
  ];
  const weston = spawn('weston', flags, { env: { ...process.env, ...env }, stdio: 'ignore' });
  await expect.poll(() => folder.list()).toContain('wayland');
  const { app, page, press } = await launch(['--mode=classic', `--seed=${seedFor('classic', 'OTSZ')}`], { env });
  const size = () => page.evaluate(() => [innerWidth, innerHeight]);
  /** The rows of the screen that cross the landed O, and the pixels that are quite black. */
  const seen = () => {
    const image = desktop.picture();
    const rows = Array.from({ length: 800 }, (_, y) => Array.from({ length: 1270 }, (_, x) => pixelAt(image, x, y)));
    const isYellow = ([red, green, blue]) => red > 150 && green > 120 && blue < 0.65 * green;
    const black = rows.flat().filter((pixel) => Math.max(...pixel) === 0).length;
    return {
      isWhole: rows.filter((row) => row.some(isYellow)).length > 60 && !rows[799].some(isYellow),
      hasStrip: black > 1000,
    };
  };
  await press('Space');
  for (const wanted of [
    [586, 680],
    [1270, 800],
    [586, 680],
  ]) {
    await expect.poll(size).toEqual(wanted);
    await expect.poll(seen).toEqual({ isWhole: true, hasStrip: false });
    await press('F11');
  }
  await app.close();
  weston.kill();
  desktop.close();
});

test('real keys work after the window was minimised and restored', async ({ folder }) => {
  test.skip(process.platform !== 'linux', 'it needs a screen of its own');
  const desktop = await openDesktop();
  const flags = [ROOT, ...SANDBOX_FLAGS, `--user-data-dir=${folder.path}`, '--mode=classic'];
  const game = spawn(ELECTRON, flags, { env: { ...process.env, DISPLAY: desktop.display }, stdio: 'ignore' });
  const pieces = () => folder.savedGame()?.players[0].position.pieces ?? 0;
  const dropOne = async () => {
    const before = pieces();
    await expect.poll(() => desktop.xdotool('key', 'c', 'space') && pieces()).toBeGreaterThan(before);
  };
  try {
    const window = await desktop.gameWindow();
    await dropOne();
    desktop.xdotool('windowminimize', '--sync', window);
    await expect.poll(() => desktop.output('xprop', '-id', window, 'WM_STATE')).toContain('Iconic');
    desktop.xdotool('windowactivate', '--sync', window);
    await dropOne();
    await dropOne();
  } finally {
    game.kill('SIGKILL');
    desktop.close();
  }
});

test('it opens on Wayland with no DISPLAY, whatever the session is called', async ({ folder }) => {
  test.skip(process.platform !== 'linux', 'only Linux has it');
  const { DISPLAY: _, ...outer } = process.env;
  const env = { ...outer, XDG_RUNTIME_DIR: folder.path, WAYLAND_DISPLAY: 'wayland', XDG_SESSION_TYPE: 'tty' };
  const weston = spawn('weston', ['--backend=headless-backend.so', '--socket=wayland', '--no-config'], {
    env,
    stdio: 'ignore',
  });
  await expect.poll(() => folder.list()).toContain('wayland');
  const game = spawn(ELECTRON, [ROOT, ...SANDBOX_FLAGS, `--user-data-dir=${folder.path}`, '--mode=classic'], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  try {
    await expect.poll(() => folder.list('unfinished')).toHaveLength(1);
  } finally {
    if (game.exitCode === null && game.signalCode === null) process.kill(-game.pid, 'SIGKILL');
    weston.kill();
  }
});
