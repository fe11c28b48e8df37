import { writeFumen } from '../shared/fumen';
import { sampleGame } from '../tools/sample-games';
import { expect, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { followHint, pressHintedKeys, tappingSettings } from './support/player';

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

async function openSection(launch, name) {
  const game = await launch();
  await game.button('Train').dblclick();
  await game.page.locator('.train nav button', { hasText: name }).click();
  return game;
}

/** Piles pieces at the left wall until the verdict comes. */
async function fail({ page, press, dialog }) {
  await page.locator('.task').waitFor();
  const verdict = page.locator('.verdict');
  await expect(async () => {
    if (await page.locator('.tools').isVisible()) await press('ArrowUp ArrowLeft ArrowLeft Space');
    await expect(verdict).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(dialog('Not yet')).toBeVisible();
}

/** Retries with one key, and follows the hints to the end. */
async function solve({ page, press, dialog }, isGuided = false) {
  await press('r');
  await (isGuided ? pressHintedKeys(page) : followHint(page));
  for (;;) {
    await page.locator('.steps, .verdict, .tools:has-text("Hint")').first().waitFor();
    if (await page.locator('.verdict').isVisible()) break;
    await ((await page.locator('.steps').isVisible()) ? pressHintedKeys(page) : followHint(page));
  }
  await expect(dialog('Solved')).toBeVisible();
}

test('a lesson is failed, solved and done, and no click in the well disturbs it', async ({ launch, folder }) => {
  const game = await openSection(launch, 'Path');
  const { page, press } = game;
  await game.button('Quad').click();
  await page.locator('.steps').waitFor();
  await page.locator('.well').click();
  await expect(page.locator('.contest')).toHaveText('Quad1 of 2');
  await expect(page.getByText(/Paint|queue|fumen/)).toHaveCount(0);
  await fail(game);
  await expect(page.locator('.verdict .why')).toHaveText([
    'That clears too few lines.',
    'The I works further right, in the green place.',
  ]);
  await expect(page.locator('.verdict .button')).toHaveText([/^Try again/, 'Solution', 'More']);
  await solve(game, true);
  await press('Enter');
  await expect(page.locator('.contest')).toHaveText('Quad2 of 2');
  await solve(game);
  await press('Enter');
  await expect(page.locator('.tally')).toContainText('1 of 2 at the first try');
  await expect(game.button('Learn: 9-0 stacking')).toBeVisible();
  await press('Escape');
  await expect(game.button('Quad Done')).toBeVisible();
  await expect.poll(() => folder.json('training.json')?.lessons).toHaveProperty('quad');
});

test('a mistake is failed and solved, and its schedule is there after a restart', async ({ launch, folder }) => {
  folder.addReplay(sampleGame({ mode: 'ultra' }, { pieces: 30, errs: (index) => index % 6 === 3 }));
  const game = await launch();
  const { app, page, press, button } = game;
  await game.openGames('report');
  await expect.poll(() => folder.json('drills.json')?.open.length).toBeGreaterThan(0);
  await press('Escape');
  await button('Train').dblclick();
  await page.locator('.train nav button', { hasText: 'Your mistakes' }).click();
  const { length } = folder.json('drills.json').open;
  await expect(page.locator('.preview dd')).toHaveText([`${length}`, `${length}`]);
  await button('Start').click();
  await expect(page.locator('.task')).toContainText('From a game of Ultra');
  await followHint(page);
  await expect(game.dialog('Solved')).toBeVisible();
  await press('Enter');
  await expect(page.locator('.contest')).toContainText('2 of 3');
  await fail(game);
  await game.more('I meant that');
  await app.close();

  const again = await openSection(launch, 'Your mistakes');
  await expect(again.page.locator('.preview dd')).toHaveText([`${length - 2}`, `${length - 1}`]);
});

test('a wrong piece of an opener is taken back, and it is then built and paid off', async ({ launch, folder }) => {
  const game = await openSection(launch, 'Openers');
  await game.button('PCO').click();
  await game.button('Start').click();
  await game.page.locator('.task').waitFor();
  await game.press('ArrowUp Space');
  await expect(game.page.locator('.task')).toContainText('Taken back');
  await solve(game);
  await expect(game.page.locator('.task')).toContainText('Empty the well');
  await expect
    .poll(() => folder.json('training.json').openers['PCO (I held)'])
    .toMatchObject({ tries: 1, built: 1, skill: 0 });
  await expect(game.dialog('Solved')).toContainText(/Built in [\d.]+ s/);
  await game.press('Escape');
  await game.button('PCO Done').click();
  await expect(game.dialog('PCO')).toContainText('60.2%');
});

test('a puzzle is failed, played out, and solved, and the next follows', async ({ launch }) => {
  const game = await openSection(launch, 'Puzzles');
  const { page, press, button, dialog } = game;
  await button(/^T-spins/).click();
  await fail(game);
  await expect(page.locator('.task')).toContainText(/Rating 6\d\d/);
  await button('Solution').click();
  await expect(page.locator('.steps kbd').first()).toBeVisible();
  await expect(dialog('That is how')).toBeVisible();
  await solve(game);
  await press('Enter');
  await expect(page.locator('.contest')).toHaveText('T-spins2 of 5');
});

test('the finesse drill refuses extra keys, and goes straight on after the fewest', async ({ launch }) => {
  const { page, press, dialog, button } = await openSection(launch, 'Puzzles');
  await button(/^Finesse/).click();
  await page.locator('.task').waitFor();
  await press('h h h');
  await page.locator('.steps').waitFor();
  await press('ArrowLeft ArrowRight');
  await pressHintedKeys(page);
  await expect(dialog('Not yet')).toContainText('these keys are enough');
  await press('r');
  await followHint(page);
  await expect(page.locator('.contest')).toHaveText('Finesse2 of 10');
});

test('a pasted solution is offered as a shape to build', async ({ launch }) => {
  const game = await launch(['--mode=practice']);
  const solution = writeFumen({ board: ['XXXXXXJJJX', 'XXXXXXOOJX', 'XXXXXXOOXX'], queue: '', hold: null });
  await game.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), solution);
  await game.started();
  await game.press('Control+v');
  await game.button('Build this shape').click();
  await game.page.locator('.task').waitFor();
  await solve(game);
});

test('a newcomer is led from Home through a Classic lesson and puzzles into a game', async ({ launch }) => {
  const game = await launch();
  const { page, press } = game;
  await expect(page.locator('.modes .selected')).toHaveText('Classic');
  await expect(page.locator('.today')).toContainText('Start here');
  await press('t');
  for (const isGuided of [true, false, false]) {
    await page.locator('.task').waitFor();
    await solve(game, isGuided);
    await press('Enter');
  }
  await game.button('Next · Solve a few puzzles').click();
  for (const place of [1, 2, 3]) {
    await expect(page.locator('.contest')).toHaveText(`Stacking${place} of 3`);
    await solve(game);
    await press('Enter');
  }
  await expect(page.locator('.day-done')).toContainText(/All done for today.*Come back tomorrow/);
  await inspectScreen(page, 'day-done-en');
  await game.button('Play Classic').click();
  await expect(page.locator('.play')).toHaveAttribute('data-mode', 'classic');
});

test('an intricate opener that is already stored is dealt', async ({ launch, folder }) => {
  folder.write('training.json', { version: 1, shapes: { Wall: { revision: 1, rows: Array(4).fill('JJJJJJJJJJ') } } });
  const game = await openSection(launch, 'Openers');
  await game.page.getByRole('spinbutton').press('ArrowRight');
  await game.button('Wall').click();
  await game.button('Start').click();
  await expect(game.page.locator('.contest')).toContainText('Wall');
  await solve(game);
});
