import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { sampleGame } from '../tools/sample-games';
import { tetrioFile } from '../tools/sample-imports';
import { expect, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { dropFiles, tappingSettings } from './support/player';

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`a Sprint says where its seconds went, and a match why it was lost (${language})`, async ({
    launch,
    folder,
  }) => {
    folder.write(
      'settings.json',
      tappingSettings({ identity: { mine: ['me'], others: [] }, wasHandlingOffered: true }),
    );
    folder.addReplay(sampleGame({ mode: 'sprint' }, { pieces: 40, errs: (index) => index % 9 === 8 }));
    const { page, press, button, dismissNews, openGames } = await launch([`--lang=${language}`]);
    const inspect = (name) => inspectScreen(page, `${name}-${language}`);
    await openGames('history');
    await button(t.review.title).click();
    await button(t.overview.train).waitFor();
    await expect(page.locator('.race p')).toHaveCount(3);
    await inspect('summary-sprint');
    await button(t.overview.train).click();
    await page.locator('.task').waitFor();
    await press('Escape');
    await button(t.exits.review).click();
    await button(t.overview.train).waitFor();
    await press('Escape');

    const match = (seed) => tetrioFile({ rounds: 1, pieces: 30, names: ['rival', 'me'], seed });
    await dropFiles(
      page,
      [1, 2].map((seed) => folder.write(`in/${seed}.ttrm`, match(seed))),
    );
    await page.locator('.findings-first button').first().waitFor();
    await dismissNews();
    await page.getByRole('tab', { name: t.history.title }).click();
    await page.locator('.game', { hasText: 'rival' }).first().focus();
    await press('v');
    await expect(page.locator('.match .well')).toHaveCount(2);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await inspect('summary-match');
    await button(t.games.scoreboard).click();
    await inspect('scoreboard');
  });
}
