import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { sampleGame } from '../tools/sample-games';
import { tetrioFile } from '../tools/sample-imports';
import { expect, ROOT, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { dropFiles, tappingSettings } from './support/player';

const STUDY = join(ROOT, 'tests/fixtures/study-1/board.study');

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`each mode leads with its saved game, and a restart is taken back (${language})`, async ({ launch, folder }) => {
    const inspect = (name) => inspectScreen(page, `saved-${name}-${language}`);
    folder.addUnfinished(sampleGame({ mode: 'classic' }, { pieces: 20 }));
    folder.addUnfinished(sampleGame({ mode: 'versus', level: 3.3, pace: 2 }, { pieces: 20 }));
    folder.addUnfinished(
      sampleGame({ mode: 'marathon', endless: false, level: 1 }, { pieces: 40, date: '2026-02-01T12:00:00.000Z' }),
    );
    const { page, press, button, dialog, figure, started, dismissNews, choose } = await launch([`--lang=${language}`]);
    await expect(page.locator('.modes .selected')).toContainText(t.modes.marathon.name);
    await inspect('marathon');
    await press('Enter');
    await dialog(t.pause.title).waitFor();
    const score = await figure('score').textContent();
    await press('c r');
    await started();
    await expect(figure('score')).toHaveText('0');
    await inspect('restarted');
    await press('Control+z');
    await expect(figure('score')).toHaveText(score);
    await dismissNews();
    await button(t.exits.home).click();
    await choose('versus');
    await inspect('versus');
    await choose('classic');
    await press('r');
    await started();
    await inspect('classic-new');
    await button(t.actions.undo).click();
    await dialog(t.pause.title).waitFor();
    await expect(figure('lines')).not.toHaveText('0');
    await expect.poll(() => folder.list('unfinished')).toHaveLength(3);
  });

  test(`a study opens from the command line, takes a note of two lines, and its deletions are taken back (${language})`, async ({
    launch,
    folder,
  }) => {
    const { app, page, press, dismissNews, openGames } = await launch([`--lang=${language}`, STUDY]);
    await page.locator('.moves').waitFor();
    await dismissNews();
    await press('n');
    await page.locator('textarea').waitFor();
    await press('a Shift+Enter b ArrowUp c ArrowDown d');
    await expect(page.locator('textarea')).toHaveValue('ac\nbd');
    await inspectScreen(page, `study-note-${language}`);
    await press('Enter');
    await expect(page.locator('.last-move .note')).toHaveJSProperty('innerText', 'ac\nbd');
    await press('Delete');
    await expect(page.locator('.last-move .note')).toHaveCount(0);
    await inspectScreen(page, `study-deleted-${language}`);
    await press('Control+z');
    await expect(page.locator('.last-move .note')).toHaveText('ac bd');
    await dismissNews();
    await press('Escape');
    await openGames('history');
    await expect(page.locator('.game')).toHaveCount(1);
    await inspectScreen(page, `study-listed-${language}`);
    await press('Delete');
    await expect(page.locator('.game')).toHaveCount(0);
    await app.close();
    expect(readdirSync(join(folder.path, 'studies'))).toEqual([]);
  });
}

test('Esc stops the import of a large folder', async ({ launch, folder }) => {
  const text = JSON.stringify(tetrioFile({ pieces: 5 }));
  for (let index = 0; index < 3000; index++) folder.write(`in/${index}.ttrm`, text);
  const { page, press, button, notice } = await launch();
  await dropFiles(page, [join(folder.path, 'in')]);
  await button('Cancel').waitFor();
  await page.getByRole('heading', { name: 'Your games' }).waitFor();
  await press('Escape');
  await expect(notice).toContainText(/stopped after \d+ of 3000/);
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();
});

test('an inspection is not misled by what fades in while it looks', async ({ launch }) => {
  const { page } = await launch();
  await page.evaluate(() => {
    const heading = document.querySelector('.details h2');
    setInterval(() => {
      const words = Object.assign(document.createElement('span'), { textContent: 'Combo 1' });
      words.style.animation = 'appear 60s';
      heading.replaceChildren(words);
    }, 5);
  });
  await inspectScreen(page, 'fading');
});
