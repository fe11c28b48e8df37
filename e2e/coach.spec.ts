import { writePages } from '../shared/fumen';
import { sampleGame } from '../tools/sample-games';
import { expect, test } from './support/app';
import { followHint, playByKeys, tappingSettings, topOut } from './support/player';

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

for (const contest of [{ mode: 'ultra' }, { mode: 'classic' }]) {
  test(`${contest.mode}: blunder, end the game, review, try again, do better`, async ({ launch, folder }) => {
    const { page, press, dialog, started } = await launch([`--mode=${contest.mode}`, '--seed=1']);
    await started();
    const copy = await playByKeys(page, { contest, seed: 1 }, ({ pieces, score }) => pieces >= 12 && score > 0);
    const givenUpAt = copy.game.players[0].position.pieces;
    await topOut(page);
    await press(contest.mode === 'classic' ? 'Enter v' : 'v');
    await expect(page.locator('.habit .sentence')).toHaveText(/^The stack reached the top while \w+ columns were/);
    const counts = (await page.locator('.standing dd').allTextContents()).map(Number);
    await press('l');
    await expect(page.locator('.worst button')).toHaveCount(counts.reduce((sum, count) => sum + count));
    const worst = page.locator('.worst button').first();
    await expect(worst).toContainText(/(Blunder|Mistake|Misdrop)Piece \d+[A-Z][a-z]+ /);
    const listed = (await page.locator('.worst button small').allTextContents()).map((text) => Number(text.slice(6)));
    expect(listed.filter((piece) => piece > givenUpAt)).toEqual([listed[0]]);
    await expect(page.locator('.line figcaption b')).toHaveText([/^Yours/, 'Better']);
    const mistakes = await page.locator('.worst .grade:is(.mistake, .blunder)').count();
    await expect.poll(() => folder.json('drills.json')?.open.length).toBe(mistakes);

    await press('t');
    await page.locator('.task').waitFor();
    await press('Escape ArrowDown ArrowDown Enter Escape c Space');
    await expect(dialog('Not yet')).toContainText(/Blunder|Mistake|Misdrop/);
    await press('Enter');
    await followHint(page);
    await expect(dialog('Solved')).toBeVisible();
    await press('Enter');
    await expect(worst).toContainText('Solved');
  });
}

test('a review shows its progress, can be cancelled, and goes on', async ({ launch, folder }) => {
  folder.addReplay(sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 440, msPerPiece: 1 }));
  const { page, button, openGames } = await launch();
  await openGames('history');
  await button('Review').click();
  const graded = async () => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));
  await expect.poll(graded).toBeGreaterThan(0);
  await button('Cancel').click();
  await expect(button('Go on')).toBeVisible();
  await expect(page.locator('.sentence')).not.toContainText('Well played');
  const stoppedAt = await graded();
  await button('Go on').click();
  await expect.poll(graded).toBeGreaterThan(stoppedAt + 1);
});

test('the lines step and play, go out as fumen, and a whole game comes back in', async ({ launch, folder }) => {
  folder.addReplay(
    sampleGame(
      { mode: 'practice', rules: 'modern', gravity: false },
      { seed: 2, pieces: 30, errs: (index) => index === 9 },
    ),
  );
  const { app, page, press, button, notice, openGames } = await launch();
  await openGames('history');
  await button('Review').first().click();
  await button(/Clearest example/).click();
  await expect(page.locator('.finding')).toContainText('Piece 10');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await press('. .');
  await expect(page.locator('.stepping small')).toHaveText(/^3 of/);
  await press('Space');
  await expect(page.locator('.stepping small')).toHaveText(/^(\d+) of \1$/);
  await press('Control+c');
  await button('The whole game').click();
  await expect(notice).toContainText('on the clipboard');
  await press('Escape Escape Control+v');
  await expect(page.locator('h1')).toHaveText('Review Pasted fumen');
  await expect(page.locator('.habit')).toContainText('piece 10');
  const floating = writePages([{ board: [], queue: 'O', hold: null, piece: { kind: 'O', rotation: 0, x: 0, y: 5 } }]);
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), floating);
  await press('Escape Control+v');
  await expect(notice).toContainText('Page 1 locks its piece in mid-air');
});

test('the bot, the viewer and fumen are not loaded until they are used', async ({ launch }) => {
  const { page, press } = await launch(['--mode=practice']);
  const scripts = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Debugger.scriptParsed', ({ url }) => scripts.push(url));
  await devtools.send('Debugger.enable');
  expect(scripts.join()).toMatch(/start-/);
  expect([scripts.join().match(/fumen|replay|history|train|path|bot-driver/g), page.workers()]).toEqual([null, []]);
  await press('h');
  await expect(page.locator('.steps')).toBeVisible();
  expect(page.workers()).toHaveLength(1);
});
