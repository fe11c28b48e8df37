import { sampleGame } from '../tools/sample-games';
import { expect, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { playByKeys, tappingSettings, topOut } from './support/player';

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

const summary = (page, label) =>
  page.locator('.summary div', { has: page.getByText(label, { exact: true }) }).locator('dd');

test('Sprint is played to its results, and again on the same seed against its splits', async ({ launch, folder }) => {
  const { page, press, button, dialog, started, more } = await launch(['--seed=3']);
  await press('ArrowDown ArrowDown Enter');
  await expect(page.locator('.banner')).toHaveText(/[123]/);
  await started();
  const { stats } = await playByKeys(page, { contest: { mode: 'sprint' }, seed: 3 });
  await expect(dialog('Finished')).toBeVisible();
  const [entry] = folder.json('scores.json').tables.sprint;
  expect(entry).toMatchObject({
    seedChosen: true,
    splits: [expect.any(Number), expect.any(Number), expect.any(Number), entry.timeMs],
  });
  await expect(page.locator('.headline b')).toHaveText(
    new RegExp(`^\\d:\\d\\d\\.${String(entry.timeMs % 1000).padStart(3, '0')}$`),
  );
  await expect(button('Play again')).toBeFocused();
  await page.getByRole('textbox').click();
  await page.keyboard.type('Rr');
  await press('Enter l');
  await expect(page.locator('.marked')).toContainText('Rr');
  await expect(summary(page, 'Finesse faults')).toHaveText(String(stats.finesseFaults));
  await expect(summary(page, 'Seed')).toHaveText('3');
  await expect(page.locator('.clears')).toContainText(`Single ${stats.clears.single}`);

  await press('Escape');
  await more('Same seed');
  await started();
  await playByKeys(page, { contest: { mode: 'sprint' }, seed: 3 }, ({ lines }) => lines >= 10);
  await expect(page.locator('.splits em')).toHaveText(/^[+−]\d+\.\d+$/);
});

test('Dig is played to its results, in the table of its own length', async ({ launch, folder }) => {
  const { page, press, dialog, started, choose } = await launch(['--seed=4']);
  await choose('dig');
  await page.getByRole('spinbutton', { name: 'Garbage' }).click();
  await page.locator('.details .primary').click();
  await started();
  await playByKeys(page, { contest: { mode: 'dig', rows: 18 }, seed: 4 });
  await expect(dialog('Finished')).toContainText('Dig · 18 rows');
  expect(Object.keys(folder.json('scores.json').tables)).toEqual(['dig-18']);
  await press('Escape Escape');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Dig');
});

test('Marathon ends at 150 lines', async ({ launch, folder }) => {
  // Gravity is too quick by then for planned keys, so the game is one hard drop from its end.
  const result = folder.addLastMomentOfRiver();
  const { page, press, dialog, figure } = await launch();
  await press('Enter');
  await expect(figure('lines')).toHaveText(/^14\d \/ 150$/);
  await press('c Space');
  await page.locator('.backdrop.ending').waitFor();
  await press('Escape');
  await expect(dialog('Finished')).toBeVisible();
  expect(folder.json('scores.json').tables['marathon-150-1']).toMatchObject([{ lines: result.lines }]);
});

test('Marathon from level 15 is played to a top-out, which ranks', async ({ launch, folder }) => {
  const { page, press, dialog, figure, started } = await launch();
  await press('ArrowDown ArrowRight');
  await page.getByRole('spinbutton', { name: 'Length' }).focus();
  await press('ArrowRight ArrowDown ArrowLeft ArrowDown Enter');
  await started();
  await expect(figure('level')).toHaveText('15');
  // In one task, since on a slow machine each piece has landed before a key comes, and a score of 0 does not rank.
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true }));
  });
  await topOut(page);
  await expect(dialog('Game over')).toContainText('Marathon · Endless · Level 15');
  expect(Object.keys(folder.json('scores.json').tables)).toEqual(['marathon-endless-15']);
});

test('Ultra ends when its two minutes are up', async ({ launch, folder }) => {
  folder.addUnfinished(sampleGame({ mode: 'ultra' }, { msPerPiece: 1000, pieces: 117 }));
  const { press, dialog, figure } = await launch();
  await press('Enter');
  await expect(figure('timeLeft')).toHaveText('0:03');
  await press('c Space');
  await expect(dialog('Finished')).toBeVisible();
  await expect(figure('timeLeft')).toHaveText('0:00');
  expect(folder.json('scores.json').tables.ultra).toMatchObject([{ timeMs: 120_000 }]);
});

test('a Versus match is played to its end, through a kill, and its replay has the bot’s moves', async ({
  launch,
  folder,
}) => {
  folder.write('settings.json', tappingSettings({ choices: { versusLevel: 5 } }));
  const botPieces = () => folder.savedGame()?.players[1].position.pieces ?? 0;
  const first = await launch(['--mode=versus']);
  await expect.poll(botPieces).toBeGreaterThan(2);
  await first.kill();

  const before = botPieces();
  const { page, press, dialog } = await launch();
  await press('Enter c');
  await expect(page.locator('.garbage-bar div').first()).toBeVisible({ timeout: 90_000 });
  await topOut(page);
  await expect(dialog('You lose')).toContainText('0 : 2');
  expect(folder.json('scores.json').versus[5]).toMatchObject({ wins: 0, losses: 1 });
  expect(folder.replays()[0].inputs.filter((input) => input === '2D').length).toBeGreaterThan(before);
  await press('w');
  await page.locator('.timeline').click({ position: { x: 736, y: 30 } });
  await expect(page.locator('.viewer .wins .won')).toHaveCount(2);
  await press('v');
  await expect(page.locator('.accuracy b')).toHaveText(/\d%/);
});

test('after a top-ten Sprint, R plays again and types nothing', async ({ launch, folder }) => {
  const { page, press, started, dialog } = await launch(['--mode=sprint', '--seed=3']);
  await started();
  await playByKeys(page, { contest: { mode: 'sprint' }, seed: 3 });
  await page.getByRole('textbox').waitFor();
  await inspectScreen(page, 'results-sprint');
  await press('r');
  await started();
  expect(folder.json('scores.json').tables.sprint).toMatchObject([{ name: 'Player' }]);
  await page.locator('.pauses').click();
  await expect(dialog('Paused')).toBeVisible();
});
