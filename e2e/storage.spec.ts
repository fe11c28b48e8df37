import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';
import { openDesktop } from './support/desktop';
import { crashPage, refuseJournals } from './support/faults';
import { playByKeys, seedFor, tappingSettings, topOut } from './support/player';

const MARATHON = { contest: { mode: 'marathon', endless: false, level: 1 }, seed: 3 };
const LAUNCHER = join(ROOT, 'tools/launch/fangkuai.js');
const savedPosition = (folder) => folder.savedGame()?.players[0].position;

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

async function marathonOf(launch, count) {
  const game = await launch(['--mode=marathon', '--seed=3']);
  await game.started();
  return { ...game, copy: await playByKeys(game.page, MARATHON, ({ pieces }) => pieces === count) };
}

test('a saved game outlives Play from here, whose board is kept by itself', async ({ launch, folder }) => {
  await (await marathonOf(launch, 12)).app.close();
  const { page, press, button } = await launch([join(ROOT, 'tests/fixtures/replay-1/sprint.fangkuai')]);
  await page.locator('.viewer').waitFor();
  for (const face of ['.review-summary', '.viewer', '.review-summary', '.viewer']) {
    await press(face === '.viewer' ? 'w' : 'v');
    await page.locator(face).waitFor();
  }
  await press('b');
  await page.locator('.moves').waitFor();
  await press('ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowUp Space Escape');
  await page.locator('.viewer').waitFor();
  await press('Escape Escape');
  await expect(page.locator('.modes .selected')).toHaveText('MarathonSaved game');
  await expect(button('Continue')).toBeVisible();
  expect([folder.list('unfinished').length, folder.list('studies').length]).toEqual([1, 1]);
});

test('a journal put back from a backup changes neither the score nor the replay', async ({ launch, folder }) => {
  const first = await marathonOf(launch, 11);
  await expect.poll(() => savedPosition(folder).pieces).toBe(11);
  const file = `unfinished/${folder.list('unfinished')[0]}`;
  const backup = folder.text(file);
  await playByKeys(first.page, first.copy, ({ pieces }) => pieces === 30);
  await topOut(first.page);
  await first.app.close();
  const before = [folder.json('scores.json'), folder.replays()];
  folder.write(file, backup);

  const { page, press } = await launch();
  await expect(page.locator('.modes .selected')).toHaveText('Marathon');
  await press('ArrowUp Enter');
  await expect.poll(() => folder.list('unfinished')).toEqual([expect.stringContaining('classic')]);
  expect([folder.json('scores.json'), folder.replays()]).toEqual(before);
});

test('a data folder deleted in mid-game is written again', async ({ launch, folder }) => {
  const { app, page, copy } = await marathonOf(launch, 8);
  await expect.poll(() => savedPosition(folder).pieces).toBe(8);
  for (const file of ['unfinished', 'settings.json']) rmSync(join(folder.path, file), { recursive: true });
  await playByKeys(page, copy, ({ pieces }) => pieces === 10);
  await app.close();
  expect(savedPosition(folder).board).toEqual(copy.game.players[0].position.board);
  expect(folder.json('settings.json').handling.dasMs).toBe(500);
});

test('quitting writes what the disk refused, and asks first while it still does', async ({ launch, folder }) => {
  const mend = refuseJournals(folder);
  const { app, press, button, dialog, notice } = await marathonOf(launch, 5);
  await expect(notice).toContainText(/^The disk lacks the latest of your saved game/);
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect(dialog('Not everything is saved')).toContainText('your game of Marathon');
  await press('Enter');
  await expect(notice).toContainText('It still cannot be saved');
  await button('Stay').click();
  await expect(dialog('Paused')).toBeVisible();
  mend();
  await app.close();
  expect(savedPosition(folder).pieces).toBe(5);
});

test('the player can quit anyway', async ({ launch, folder }) => {
  refuseJournals(folder);
  const { app, button } = await marathonOf(launch, 1);
  await app.evaluate(({ app: electron }) => electron.quit());
  const exited = once(app.process(), 'exit');
  await button('Quit anyway')
    .click({ noWaitAfter: true })
    .catch(() => {});
  expect(await exited).toEqual([0, null]);
});

test('after a crash the notice says where the game really is', async ({ launch, folder }) => {
  const mend = refuseJournals(folder);
  const { app, notice } = await marathonOf(launch, 5);
  await expect(notice).toContainText('could not be saved');
  expect(await crashPage(app)).toMatch(/^MarathonSaved game .*could not be written to disk/);
  mend();
  expect(await crashPage(app)).toMatch(/^MarathonSaved game .*Your game was saved/);
  expect(savedPosition(folder).pieces).toBe(5);
});

test('a freeze pauses the game where it was', async ({ launch, folder }) => {
  folder.write('settings.json', tappingSettings({ choices: { marathonLevel: 15 } }));
  const { page, dialog, started } = await launch(['--mode=marathon']);
  await started();
  const thawedAt = await page.evaluate(() => {
    for (const until = performance.now() + 2000; performance.now() < until; );
    return Math.floor(performance.now());
  });
  await expect(dialog('Paused')).toBeVisible();
  await expect.poll(() => folder.savedGame().time).toBeLessThan(thawedAt - 2000 - 1500);
});

for (const signal of ['SIGTERM', 'SIGHUP']) {
  test(`${signal} to the whole group keeps even the falling piece`, async ({ folder }) => {
    test.skip(process.platform !== 'linux', 'it needs a screen of its own');
    const desktop = await openDesktop();
    const flags = [`--user-data-dir=${folder.path}`, '--mode=classic', `--seed=${seedFor('classic', 'TO')}`];
    const env = { ...process.env, DISPLAY: desktop.display };
    const game = spawn(process.execPath, [LAUNCHER, ...flags], { env, detached: true, stdio: 'ignore' });
    const window = await desktop.gameWindow();
    const rows = () => desktop.classicRows(window).filter((row) => /[^.]/.test(row));
    await expect.poll(rows).toEqual(['...TTT...', '....T....']);
    desktop.xdotool('windowactivate', '--sync', window, 'key', 'space', 'Left', 'Left');
    await expect.poll(() => rows()[0]).toBe('..OO.....');
    // A move is drawn first, and sent to main just after. By the piece's next fall it has arrived.
    const top = () => desktop.classicRows(window).indexOf('..OO.....');
    await expect.poll(top).toBeGreaterThan(top());
    process.kill(-game.pid, signal);
    expect(await once(game, 'exit')).toEqual([0, null]);
    desktop.close();
    expect(savedPosition(folder)).toMatchObject({ pieces: 1, piece: { kind: 'O', x: 2 } });
  });
}

test('with no display, or a dead one, the start names the cause', ({ folder }) => {
  test.skip(process.platform !== 'linux', 'only Linux can lack one');
  const startWith = (DISPLAY) =>
    spawnSync(process.execPath, [LAUNCHER, `--user-data-dir=${folder.path}`], {
      env: { ...process.env, DISPLAY },
      encoding: 'utf8',
    });
  expect(startWith('')).toMatchObject({ status: 1, stderr: expect.stringContaining('there is no display') });
  expect(startWith(':7777')).toMatchObject({ status: 1, stderr: expect.stringContaining('the display ":7777"') });
});
