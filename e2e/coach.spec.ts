import { sampleGame } from '../tools/sample-games';
import { expect, test } from './support/app';
import { playByKeys, tappingSettings, topOut } from './support/player';

const KEYS = {
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  'Turn right': 'ArrowUp',
  'Turn left': 'z',
  'Half turn': 'a',
  Hold: 'c',
  'To the floor': 'ArrowDown',
  'Soft drop': 'ArrowDown',
  'Hard drop': 'Space',
};

/** Asks for a hint, and presses the keys that it shows until the piece is down. */
async function followHint(page) {
  await page.keyboard.press('h');
  for (let key; key !== 'Space'; ) {
    const step = await page.locator('.steps p').first().textContent();
    key = Object.entries(KEYS).find(([name]) => step.includes(name))[1];
    await page.keyboard.press(key);
  }
}

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

for (const contest of [{ mode: 'ultra' }, { mode: 'classic' }]) {
  test(`${contest.mode}: blunder, end the game, review, try again, do better`, async ({ launch, folder }) => {
    const { page, press, button, dialog, started } = await launch([`--mode=${contest.mode}`, '--seed=1']);
    await started();
    await playByKeys(page, { contest, seed: 1 }, ({ pieces, score }) => pieces >= 12 && score > 0);
    await topOut(page);
    await press('Enter v');
    await expect(page.locator('.worst button')).toHaveCount(5);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    const worst = page.locator('.worst button').first();
    await expect(worst).toContainText(/Blunder.*Piece (1[3-9]|[23]\d)[A-Z][a-z]+ /);
    await expect(page.locator('.legend')).toHaveText('YoursBetter');
    await expect.poll(() => folder.json('drills.json')?.open.length).toBe(5);

    await press('t Escape ArrowDown ArrowDown Enter Escape c Space');
    await expect(dialog('Not yet')).toContainText('Blunder');
    await press('Enter');
    await followHint(page);
    await expect(dialog('Solved')).toBeVisible();
    await press('Enter');
    await expect(worst).toContainText('Solved');

    await press('Escape Escape');
    await button('Drill (4)').dblclick();
    await followHint(page);
    await expect(dialog('Solved')).toBeVisible();
    await press('Enter');
    await expect(page.locator('.task')).toBeVisible();
    await expect.poll(() => folder.json('drills.json').open.length).toBe(3);
  });
}

test('a review shows its progress, can be cancelled, and goes on', async ({ launch, folder }) => {
  folder.addReplay(sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 440, msPerPiece: 1 }));
  const { page, button } = await launch();
  await button('History').click();
  await button('Review').click();
  const graded = async () => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));
  await expect.poll(graded).toBeGreaterThan(0);
  await button('Cancel').click();
  await expect(button('Go on')).toBeVisible();
  const stoppedAt = await graded();
  await button('Go on').click();
  await expect.poll(graded).toBeGreaterThan(stoppedAt + 1);
});

test('the bot, the viewer and fumen are not loaded until they are used', async ({ launch }) => {
  const { page, press } = await launch(['--mode=practice']);
  const scripts = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Debugger.scriptParsed', ({ url }) => scripts.push(url));
  await devtools.send('Debugger.enable');
  expect(scripts.join()).toMatch(/index-/);
  expect([scripts.join().match(/fumen|replay|history|train|path|bot-driver/g), page.workers()]).toEqual([null, []]);
  await press('h');
  await expect(page.locator('.steps')).toBeVisible();
  expect(page.workers()).toHaveLength(1);
});
