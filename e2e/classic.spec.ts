import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { filledRows, floorRows, wellOnScreen } from './support/picture';
import { playByKeys, seedFor, tappingSettings, topOut } from './support/player';

const CLASSIC = { mode: 'classic' };
const flagsFor = (letters) => ['--mode=classic', `--seed=${seedFor('classic', letters)}`];
const scoreSomething = async (page) =>
  (await playByKeys(page, { contest: CLASSIC, seed: 1 }, ({ score }) => score > 0)).game.players[0].position.score;

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

test('move, turn, drop, clear a line and score', async ({ launch }) => {
  const { page, press, figure } = await launch(flagsFor('IITO'));
  expect(await filledRows(page)).toEqual(['...IIII..']);
  await press('ArrowLeft ArrowLeft ArrowLeft');
  await expect.poll(() => filledRows(page)).toEqual(['IIII.....']);
  await press('Space ArrowRight Space');
  await expect.poll(() => floorRows(page, 1)).toEqual(['IIIIIIII.']);
  await expect(figure('score')).toHaveText('0');
  await press('ArrowDown ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight Space');
  await expect.poll(() => floorRows(page, 2)).toEqual(['........T', '.......TT']);
  await expect(figure('score')).toHaveText('1');
  await expect(figure('lines')).toHaveText('1');
});

test('a piece falls by itself, and a held key repeats without the system’s help', async ({ launch }) => {
  const { page } = await launch(flagsFor('O'));
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => filledRows(page)).toEqual(['OO.......', 'OO.......']);
  await expect.poll(async () => (await wellOnScreen(page)).indexOf('OO.......')).toBeGreaterThan(1);
});

test('P pauses, C continues and R restarts; no key acts on a paused piece', async ({ launch, folder }) => {
  const { page, press, dialog } = await launch(flagsFor('OT'));
  await press('Space p');
  await expect(page.locator('.state')).toContainText('Paused');
  await expect(page.getByRole('status')).toHaveText('Paused');
  await press('Space ArrowLeft z p');
  await expect(dialog('Paused')).toBeVisible();
  await press('c');
  await expect(page.locator('.state')).toContainText('Playing');
  await expect.poll(() => filledRows(page)).toEqual(['...TTT...', '....T....', '....OO...', '....OO...']);
  await press('r');
  await expect.poll(() => filledRows(page)).toEqual(['....OO...', '....OO...']);
  await press('Space p r');
  await expect(page.locator('.state')).toContainText('Playing');
  expect(folder.json('scores.json')).toBeUndefined();
});

test('a paused game has no timer, frame or sound running', async ({ launch }) => {
  const { page, press } = await launch();
  await page.evaluate(() => {
    window.waiting = new Set();
    for (const [start, stop] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const [realStart, realStop] = [window[start], window[stop]];
      window[start] = (run, ...rest) => {
        const id = realStart(
          (...args) => {
            if (start !== 'setInterval') window.waiting.delete(start + id);
            run(...args);
          },
          ...rest,
        );
        window.waiting.add(start + id);
        return id;
      };
      // Also for one that began before this count did, such as that of Home's picture.
      window[stop] = (id) => {
        window.waiting.delete(start + id);
        realStop(id);
      };
    }
    window.AudioContext = class extends AudioContext {
      constructor(...args) {
        super(...args);
        window.audio = this;
      }
    };
  });
  const activity = () => page.evaluate(() => [window.waiting.size > 0, window.audio?.state]);
  await press('Enter');
  await expect.poll(activity).toEqual([true, 'running']);
  await press('Space p');
  await expect.poll(activity).toEqual([false, 'suspended']);
});

test('game over, name, relaunch: the score is still there', async ({ launch, folder }) => {
  const first = await launch(['--mode=classic', '--seed=1']);
  await scoreSomething(first.page);
  await topOut(first.page);
  const score = Number(await first.figure('score').textContent());
  await expect(first.page.getByRole('status')).toContainText(`Game over. Score ${score}`);
  expect(folder.json('scores.json').tables.classic, 'on disk before the name is asked').toMatchObject([
    { name: 'Player', score },
  ]);
  await first.press('Space');
  await first.page.keyboard.type('<i>r p c</i>');
  await first.press('Enter l');
  await expect(first.page.locator('.marked')).toContainText('<i>r p c</i>');
  await first.app.close();

  const { page, press, figure } = await launch(['--seed=1']);
  await expect(page.getByRole('row').nth(1)).toContainText(`<i>r p c</i>Set seed${score}`);
  await press('Enter');
  await expect(figure('best')).toHaveText(String(score));
  await scoreSomething(page);
  await topOut(page);
  await expect(page.getByRole('textbox')).toHaveValue('<i>r p c</i>');
  await press('Escape r');
  await expect(page.locator('.state')).toContainText('Playing');
});

test('a game cut short by R counts', async ({ launch, folder }) => {
  const { page, press, figure } = await launch(['--mode=classic', '--seed=1']);
  const score = await scoreSomething(page);
  await press('r');
  await expect(figure('best')).toHaveText(String(score));
  expect(folder.json('scores.json').tables.classic).toMatchObject([{ score }]);
  expect(folder.replays()).toMatchObject([{ result: { outcome: 'abandoned', score } }]);
});

test('a name can be typed with an input method, whose Enter does not submit', async ({ launch, folder }) => {
  const { page, press } = await launch(['--mode=classic', '--seed=1']);
  await scoreSomething(page);
  expect(await page.locator('input').count(), 'no text field in play').toBe(0);
  await topOut(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'wanjia', selectionStart: 6, selectionEnd: 6 });
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'Enter',
    key: 'Process',
    windowsVirtualKeyCode: 229,
  });
  await devtools.send('Input.insertText', { text: '玩家' });
  await expect(page.getByRole('textbox')).toHaveValue('玩家');
  await press('Enter');
  await expect.poll(() => folder.json('scores.json').tables.classic[0].name).toBe('玩家');
});

test('a damaged score file is set aside, rescued and reported', async ({ launch, folder }) => {
  const text =
    '{"version":1,"tables":{"classic":[{"name":"Kept","score":42,"lines":30,"timeMs":412000,"date":"2026-12-25T09:30:00.000Z"},{"name":"Lo';
  folder.write('scores.json', text);
  const { figure, notice } = await launch(['--mode=classic']);
  await expect(figure('best')).toHaveText('42');
  const aside = folder.list().find((file) => file.startsWith('scores.damaged'));
  await expect(notice).toContainText(
    `scores.json was damaged. All that could be rescued is back. The original is kept as ${aside}.`,
  );
  expect(folder.text(aside)).toBe(text);
});

test('when the score cannot be saved the player is told, and play goes on', async ({ launch, folder }) => {
  mkdirSync(join(folder.path, 'scores.json.tmp'));
  const { page, press, figure, notice } = await launch(['--mode=classic', '--seed=1']);
  const score = await scoreSomething(page);
  await press('r');
  await expect(notice).toContainText('scores.json could not be saved');
  await expect(figure('best')).toHaveText(String(score));
  await expect(page.locator('.state')).toContainText('Playing');
});
