import { dirname } from 'node:path';
import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { jstrisCode, packed, tetrioFile } from '../tools/sample-imports';
import { expect, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { dropFiles } from './support/player';

const MARKUP = '<img src=x onerror=alert(1)>';

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`a match is named on the command line, watched and reviewed; a folder and a code follow (${language})`, async ({
    launch,
    folder,
  }) => {
    const inspect = (name) => inspectScreen(page, `import-${name}-${language}`);
    const match = tetrioFile({ rounds: 3, pieces: 45, names: ['rival', 'me'] });
    match.replay.rounds[2][1].replay.results.stats.lines++;
    const { app, page, press, button, dialog, notice, dismissNews } = await launch([
      `--lang=${language}`,
      folder.write('in/match.ttrm', match),
    ]);
    await dialog(t.imports.whoIsYou).waitFor();
    await inspect('who');
    await dismissNews();
    await button('me').click();
    await button(t.imports.keepHandling).waitFor();
    await inspect('handling');
    await button(t.imports.keepHandling).click();
    await expect(page.locator('.viewer.seat-1 .well')).toHaveCount(2);
    await press('Space');
    const round = page.getByRole('spinbutton', { name: t.viewer.roundLabel });
    await round.press('ArrowRight');
    await page.locator('.timeline').click();
    await expect(page.locator('[data-figure=rounds]')).toHaveText('1 : 0');
    await inspect('viewer');
    await press('v');
    await expect(page.locator('.review-summary .whose')).toContainText('2 / 3');
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await inspect('summary');
    await press('l');
    await inspect('review');
    await round.press('ArrowRight');
    await expect(page.locator('.review')).toContainText(t.imports.notGraded);
    await press('Escape Escape');
    await round.press('ArrowRight');
    await expect(page.locator('.banner')).toHaveText(t.imports.notReproduced);
    await inspect('not-reproduced');
    await press('Escape');

    await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), packed(jstrisCode('cheese')));
    await press('Control+v');
    await dialog(t.imports.isYours(1)).waitFor();
    await inspect('solo-who');
    await dismissNews();
    await press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await inspect('solo');
    await press('Escape');

    folder.write('in/more/marked.ttrm', tetrioFile({ names: ['me', MARKUP], seed: 2, pieces: 12, layout: 'old' }));
    const refused = folder.write('in/bombs.ttr', tetrioFile({ names: ['me'], pieces: 1, options: { usebombs: true } }));
    await dropFiles(page, [dirname(refused)]);
    await expect(notice).toContainText(t.imports.done(2, 1));
    await expect(notice).toContainText('usebombs');
    await page.getByRole('tab', { name: t.games.sections.rivals }).click();
    await expect(page.locator('.rows').getByText(MARKUP)).toBeVisible();
    await page.getByRole('tab', { name: t.history.title }).click();
    await expect(page.locator('.game')).toHaveCount(3);
    await expect(page.locator('.games').getByText(MARKUP)).toBeVisible();
    await inspect('history');
  });
}
