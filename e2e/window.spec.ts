import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { ELECTRON, expect, ROOT, SANDBOX_FLAGS, test } from './support/app';
import { openDesktop } from './support/desktop';
import { filledRows, floorRows, pixelAt, screenshot } from './support/picture';
import { seedFor } from './support/player';

const startsWithO = ['--mode=classic', `--seed=${seedFor('classic', 'OT')}`];
const inWindow = (app, read) => app.browserWindow(app.windows()[0]).then((window) => window.evaluate(read));

function solidPng(colour) {
  const image = new PNG({ width: 48, height: 48 });
  image.data.fill(Buffer.from([...colour, 255]));
  return PNG.sync.write(image);
}

/** A copy of the built game, whose images a test may change. */
function copyOfGame(folder) {
  for (const part of ['package.json', 'out', 'assets/images'])
    cpSync(join(ROOT, part), join(folder.path, 'game', part), { recursive: true });
  return join(folder.path, 'game');
}

/** The pixels of the cell where an O lands in Classic, at 4 columns from the left on the floor. */
async function landedCell(page, press) {
  const { x, y } = await page.locator('.well').boundingBox();
  await press('Space');
  return () => screenshot(page, { x: x + 4 * 48, y: y + 17 * 48, width: 48, height: 48 });
}

/** 810×940, or as much of it as the screen has room for beside the window's frame. */
async function sizeThatFits(app) {
  const { width, height } = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize);
  const scale = Math.min(1, (width - 16) / 810, (height - 40) / 940);
  return [Math.round(810 * scale), Math.round(940 * scale)];
}

test('the window is centred and fixed, with 810×940 of content', async ({ launch }) => {
  const { app, page } = await launch();
  expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual(await sizeThatFits(app));
  const [resizable, background, bounds] = await inWindow(app, (window) => [
    window.isResizable(),
    window.getBackgroundColor(),
    window.getBounds(),
  ]);
  expect([resizable, background]).toEqual([false, '#0B0E1A']);
  const area = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect(Math.abs(bounds.x + bounds.width / 2 - area.x - area.width / 2)).toBeLessThan(10);
  expect(Math.abs(bounds.y + bounds.height / 2 - area.y - area.height / 2)).toBeLessThan(30);
});

test('nothing bright flashes before the first picture', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'it needs a screen of its own');
  const desktop = await openDesktop();
  const seen = [];
  const watching = setInterval(() => seen.push(desktop.brightnessAt(900, 600)), 5);
  const { app, page } = await launch([], { env: { DISPLAY: desktop.display } });
  await page.locator('.details').waitFor();
  await expect.poll(() => seen.at(-1)).toBe(0x31);
  clearInterval(watching);
  await app.close();
  desktop.close();
  expect(Math.max(...seen)).toBeLessThan(80);
});

for (const [screen, scale] of [
  ['1366x768', 1],
  ['1920x1080', 1.5],
]) {
  test(`every row shows on ${screen} at ${scale * 100}%`, async ({ launch }) => {
    test.skip(process.platform !== 'linux', 'it needs a screen of its own');
    const desktop = await openDesktop(screen);
    const { app, press } = await launch([...startsWithO, `--force-device-scale-factor=${scale}`], {
      env: { DISPLAY: desktop.display },
    });
    await press('Space');
    const window = await desktop.gameWindow();
    await expect.poll(() => desktop.classicRows(window).slice(-2)).toEqual(['....OO...', '....OO...']);
    const { y, width, height } = desktop.geometry(window);
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(Number(screen.split('x')[1]));
    expect(width / height).toBeCloseTo(810 / 940, 2);
    await app.close();
    desktop.close();
  });
}

test('the canvas has one pixel for each device pixel, also after the density changes', async ({ launch }) => {
  const { app, page } = await launch([...startsWithO, '--force-device-scale-factor=1.25']);
  const misfit = () =>
    page.locator('.well canvas').evaluate((canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      return Math.max(
        Math.abs(canvas.width - width * devicePixelRatio),
        Math.abs(canvas.height - height * devicePixelRatio),
      );
    });
  await expect.poll(misfit).toBeLessThan(1);
  // What the page sees when its window moves to another monitor: a new ratio, and a new size.
  await inWindow(app, (window) => {
    window.webContents.setZoomFactor(1.4);
    window.setContentSize(650, 754);
  });
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.75);
  await expect
    .poll(() => page.locator('.well canvas').evaluate(({ height }) => Math.abs(height - (864 * 754 * 1.25) / 940)))
    .toBeLessThan(3);
  expect(await misfit()).toBeLessThan(1);
});

test('F11 shows the same picture full screen, and returns to the fixed window', async ({ launch }) => {
  const { app, page, press } = await launch(startsWithO);
  await press('Space F11');
  await expect.poll(() => page.evaluate(() => innerWidth === screen.width && innerHeight === screen.height)).toBe(true);
  await expect
    .poll(async () => (await page.locator('#stage').boundingBox()).height)
    .toBeCloseTo(await page.evaluate(() => innerHeight), 0);
  await expect.poll(() => floorRows(page, 2)).toEqual(['....OO...', '....OO...']);
  await press('F11');
  await expect
    .poll(() => inWindow(app, (window) => [window.isResizable(), ...window.getContentSize()]))
    .toEqual([false, ...(await sizeThatFits(app))]);
});

test('a tile on screen is its image file, pixel for pixel', async ({ launch }) => {
  const { app, page, press } = await launch(startsWithO);
  test.skip((await sizeThatFits(app))[1] < 940, 'a smaller window scales the tiles');
  const cell = await landedCell(page, press);
  const samples = (image) => [2, 8, 24, 40, 45].flatMap((y) => [10, 24, 38].map((x) => pixelAt(image, x, y)));
  await expect
    .poll(async () => samples(await cell()))
    .toEqual(samples(PNG.sync.read(readFileSync(join(ROOT, 'assets/images/O.png')))));
});

test('replacing an image changes the game with no rebuild, on a dense display too', async ({ launch, folder }) => {
  const root = copyOfGame(folder);
  folder.write('game/assets/images/O.png', solidPng([244, 79, 97]));
  folder.write('images/T.png', solidPng([47, 208, 236]));
  const { page } = await launch([...startsWithO, '--force-device-scale-factor=1.5'], { root });
  await expect(page.locator('body')).toHaveCSS('background-image', /blob:/, { pseudo: 'before' });
  await page.keyboard.press('Space');
  await expect.poll(() => filledRows(page)).toEqual(['...III...', '....I....', '....ZZ...', '....ZZ...']);
});

test('a missing or broken image gets a plain tile and a notice that names it', async ({ launch, folder }) => {
  const root = copyOfGame(folder);
  rmSync(join(root, 'assets/images/O.png'));
  folder.write('game/assets/images/background.png', 'not a picture');
  const { app, page, press, notice } = await launch(startsWithO, { root });
  await expect(notice).toContainText('O.png is missing');
  await expect(notice).toContainText('background.png is broken');
  test.skip((await sizeThatFits(app))[1] < 940, 'a smaller window scales the tiles');
  const cell = await landedCell(page, press);
  await expect
    .poll(async () => (await cell().then((image) => [6, 24, 44].map((y) => pixelAt(image, 24, y)))).join(' '))
    .toBe('249,210,60 249,210,60 249,210,60');
});

test('a replaced background stands in for every scene but those that the player has replaced too', async ({
  launch,
  folder,
}) => {
  folder.write('images/background.png', solidPng([0, 90, 0]));
  folder.write('images/scenes/source.jpg', solidPng([90, 0, 0]));
  folder.write('images/scenes/sprint.jpg', 'not a picture');
  const { page, press, choose, notice } = await launch();
  const edge = async () => pixelAt(await screenshot(page, { x: 2, y: 500, width: 1, height: 1 }), 0, 0);
  await expect.poll(edge).toEqual([0, 90, 0]);
  await choose('marathon');
  await press('Enter');
  await expect.poll(edge).toEqual([90, 0, 0]);
  await press('Escape ArrowDown ArrowDown ArrowDown Enter');
  await choose('sprint');
  await press('Enter');
  await expect(notice).toContainText('scenes/sprint.jpg is broken');
  await expect.poll(edge).toEqual([0, 90, 0]);
});

test('the language follows the system', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'only Linux takes its language from the environment');
  const { page } = await launch([], { env: { LANGUAGE: 'zh_CN', LANG: 'zh_CN.UTF-8' } });
  await expect(page).toHaveTitle('俄罗斯方块');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
});

test('--help and --version answer, and a bad value gets one line and exit code 2', () => {
  const run = (flag) =>
    spawnSync(process.execPath, [join(ROOT, 'tools/launch/fangkuai.js'), flag], { encoding: 'utf8' });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--user-data-dir') });
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'))).version);
  expect(run('--seed=abc')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^fangkuai: --seed must be [^\n]*"abc"\n$/),
  });
});

test('a second launch brings the first window forward, and hands it its replay', async ({ launch, folder }) => {
  const { app, page } = await launch();
  await inWindow(app, (window) => window.minimize());
  await expect.poll(() => inWindow(app, (window) => window.isMinimized())).toBe(true);
  const second = spawn(ELECTRON, [ROOT, ...SANDBOX_FLAGS, `--user-data-dir=${folder.path}`, 'dig.fangkuai'], {
    cwd: join(ROOT, 'tests/fixtures/replay-1'),
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => inWindow(app, (window) => [window.isMinimized(), window.isFocused()])).toEqual([false, true]);
  await expect(page.locator('.viewer')).toContainText('18 rows');
});

test('the page has no Node, no shortcuts of a browser, and a main process that checks what it sends', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch();
  expect(await page.evaluate(() => [typeof require, typeof process, location.protocol])).toEqual([
    'undefined',
    'undefined',
    'fangkuai:',
  ]);
  expect(await inWindow(app, (window) => window.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const roles = await app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ role }) => role) ?? []);
  expect(roles).toEqual(process.platform === 'darwin' ? ['appmenu', 'filemenu', 'editmenu', 'windowmenu'] : []);
  const policy = await app.evaluate(async ({ net }) =>
    (await net.fetch('fangkuai://game/index.html')).headers.get('content-security-policy'),
  );
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|connect-src|\*/);
  const emptyModule = [0, 97, 115, 109, 1, 0, 0, 0];
  await expect(page.evaluate((bytes) => WebAssembly.compile(new Uint8Array(bytes)), emptyModule)).rejects.toThrow(
    /Content Security policy/i,
  );

  folder.write('kept.fangkuai', 'outside the replays');
  for (const [name, argument] of [
    ['deleteReplay', '../kept.fangkuai'],
    ['saveSettings', { version: 1 }],
    ['nameScore', { game: '1', name: 7 }],
    ['beginGame', { id: '../x' }],
  ]) {
    await expect(page.evaluate(([method, value]) => window.fangkuai[method](value), [name, argument])).rejects.toThrow(
      'bad message',
    );
  }
  expect([folder.text('kept.fangkuai'), folder.json('settings.json')]).toEqual(['outside the replays', undefined]);
});

test('the game opens no network connection', async ({ launch, folder }) => {
  const { app, page, press, button, started } = await launch();
  await app.evaluate(({ netLog }, path) => netLog.startLogging(path), join(folder.path, 'net.json'));
  await page.reload();
  await button('Versus').dblclick();
  await started();
  await press('Space Escape');
  await app.evaluate(({ netLog }) => netLog.stopLogging());
  const { constants, events } = folder.json('net.json');
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, id]) => [id, name]));
  expect(Object.values(names)).toContain('TCP_CONNECT');
  expect(
    events
      .map(({ type }) => names[type])
      .filter((name) => /CONNECT$|URL_REQUEST|HOST_RESOLVER_MANAGER_REQUEST/.test(name)),
  ).toEqual([]);
});
