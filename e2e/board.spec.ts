import { join } from 'node:path';
import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { expect, ROOT, test } from './support/app';
import { PAD, plugInPad } from './support/gamepad';
import { inspectScreen } from './support/inspect';
import { tappingSettings } from './support/player';

const NOTE = '<b>先挖洞</b> before the T-spin; 100% 🙂';
const currentMove = (page) => page.locator('.moves li:has([aria-current=true]) > small');

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`a move is questioned, a variation compared, and the study kept and opened again (${language})`, async ({
    launch,
    folder,
  }) => {
    const { app, page, press, button, dialog, started, notice, dismissNews, openGames } = await launch([
      `--lang=${language}`,
      '--mode=practice',
      '--seed=4',
    ]);
    const inspect = (name) => inspectScreen(page, `board-${name}-${language}`);
    await started();
    await inspect('closed');
    await press('b');
    await page.locator('.moves').waitFor();
    await inspect('quiet');
    await press('e');
    await expect(page.locator('.candidate')).toHaveCount(3);
    await inspect('book');
    await press('Space Space Space');
    await expect(page.locator('.last-move .grade')).toHaveText(t.grades.misdrop);
    await press('f');
    await inspect('why');
    await press('Escape , ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space');
    await expect(page.locator('.moves li:has([aria-current=true]) .chip')).toHaveCount(2);
    await press('n');
    await page.keyboard.insertText(NOTE);
    await inspect('note');
    await press('Enter');
    await expect(page.locator('.last-move .note')).toHaveText(NOTE);
    await dismissNews();
    await expect(page.locator('.candidate')).toHaveCount(3);
    await inspect('variation');
    await press('2');
    await inspect('lines');
    await press('Escape d');
    await expect(dialog(t.board.compare).locator('figure')).toHaveCount(2);
    await inspect('compare');
    await press('Escape F2');
    await page.keyboard.insertText('开局 study');
    await press('Enter Control+c');
    await button(t.review.extracts.line).click();
    await expect(notice).toContainText(t.practice.copied);
    await dismissNews();
    await press('Escape');
    await inspect('paused');
    await button(t.exits.home).click();

    await openGames('history');
    await expect(page.locator('.game').first()).toContainText('开局 study');
    await inspect('history');
    await page.locator('.game').first().click();
    await expect(page.locator('.last-move .note')).toHaveText(NOTE);
    await press('Control+v');
    await button(t.board.openPages).waitFor();
    await inspect('fumen');
    await press('b');
    await expect(currentMove(page)).toHaveText('');
    await press('End');
    await expect(page.locator('.last-move .note')).toHaveText(NOTE);
    await press('v');
    await page.locator('.review-summary').waitFor();
    await app.close();
    expect(folder.list('studies').filter((file) => file.endsWith('.study'))).toHaveLength(1);
  });
}

test.describe('Review opens the real game on the board, and Esc goes back', () => {
  for (const mode of ['classic', 'versus'])
    test(mode, async ({ launch }) => {
      const { page, press } = await launch([join(ROOT, `tests/fixtures/replay-1/${mode}.fangkuai`)]);
      await page.locator('.viewer').waitFor();
      await press('v');
      await page.locator('.review-summary').waitFor();
      await expect(page.getByRole('progressbar')).toHaveCount(0);
      await press('l');
      await inspectScreen(page, `board-from-${mode}`);
      await press('b');
      await expect(page.locator('.candidate')).toHaveCount(3);
      await inspectScreen(page, `board-${mode}`);
      await press('Escape');
      await expect(page.locator('.worst')).toBeVisible();
    });
});

test('the mouse and a pad move through the tree', async ({ launch }) => {
  const { page, press, started } = await launch(['--mode=practice']);
  await started();
  await press('Space Space Space b');
  await expect(currentMove(page)).toHaveText('3');
  await page.locator('.moves li').nth(1).locator('.chip').click();
  await expect(currentMove(page)).toHaveText('1');
  const pad = await plugInPad(page);
  await pad.tap(PAD.start);
  await page.getByRole('spinbutton', { name: 'Move' }).focus();
  await pad.tap(PAD.right);
  await expect(currentMove(page)).toHaveText('2');
});
