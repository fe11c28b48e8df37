import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';
import { crashPage } from './support/faults';
import { tappingSettings } from './support/player';

test('a crashed page comes back with the game to continue', async ({ launch, folder }) => {
  const { app, press } = await launch(['--mode=classic']);
  await press('Space Space');
  await expect.poll(() => folder.savedGame()?.players[0].position.pieces).toBe(2);
  expect(await crashPage(app)).toMatch(/^ClassicSaved game The window crashed and was restored/);
});

for (const [how, end] of Object.entries({
  'dies silently': () => setTimeout(() => close()),
  throws: () =>
    Object.assign(self, {
      postMessage() {
        throw new Error('a made-up fault');
      },
    }) && null,
})) {
  test(`the bot plays on after its worker ${how}`, async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ choices: { versusLevel: 5 } }));
    const { page } = await launch(['--mode=versus']);
    const botPieces = () => folder.savedGame()?.players[1].position.pieces ?? 0;
    await expect.poll(botPieces).toBeGreaterThan(0);
    const replaced = page.waitForEvent('worker');
    await page.workers()[0].evaluate(end);
    await replaced;
    const before = botPieces();
    await expect.poll(botPieces).toBeGreaterThan(before + 2);
  });
}

test('without the kernel the game says why, and what needs none still works', async ({ launch }) => {
  test.skip(process.arch !== 'x64', 'the flag is for x64');
  const replay = join(ROOT, 'tests/fixtures/replay-1/sprint.fangkuai');
  const { page, press, notice, figure, button } = await launch(['--js-flags=--no-enable-sse4-1', replay]);
  await expect(figure('pieces')).not.toHaveText('0');
  await press('v');
  await expect(notice).toContainText('SSE 4.1');
  await expect(async () => {
    await press('Escape');
    await expect(page.locator('.home')).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(notice).not.toContainText('SSE 4.1');
  await button('Train').dblclick();
  await button(/Stack flat/).click();
  await expect(notice).toContainText('SSE 4.1');
});

test('a file that is edited while the game is open shows at once', async ({ launch, folder }) => {
  const { page } = await launch();
  folder.write('settings.json', { version: 1, language: 'zh-CN' });
  await expect(page.locator('.modes .selected')).toHaveText('经典');
});

test('after the sound device has stopped, it is started again and what was missed is dropped', async ({ launch }) => {
  const { page, press } = await launch();
  await page.evaluate(() => {
    const { resume } = AudioContext.prototype;
    const { start } = AudioBufferSourceNode.prototype;
    window.unheard = 0;
    AudioContext.prototype.resume = function () {
      window.device = this;
      return window.isAway ? Promise.reject(new Error('no device')) : resume.call(this);
    };
    AudioBufferSourceNode.prototype.start = function (at) {
      if (at === undefined && this.context.state !== 'running') window.unheard++;
      return start.call(this, at);
    };
  });
  await press('Enter');
  const state = () => page.evaluate(() => window.device?.state);
  await expect.poll(state).toBe('running');
  await page.evaluate(() => {
    window.isAway = true;
    return window.device.suspend();
  });
  await press('ArrowLeft Space ArrowRight Space');
  await page.evaluate(() => {
    window.isAway = false;
  });
  await expect.poll(state).toBe('running');
  expect(await page.evaluate(() => window.unheard)).toBe(0);
});
