import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { tetrioFile } from '../tools/sample-imports';
import { expect, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { dropFiles } from './support/player';

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`dropped matches land on their report, whose rows and dots open their rounds (${language})`, async ({
    launch,
    folder,
  }) => {
    const files = Array.from({ length: 7 }, (_, day) => {
      const match = { names: ['me', `rival ${day % 3}`], rounds: 3, seed: day + 1, framesAPiece: 50 - 4 * day };
      return folder.write(`in/${day}.ttrm`, tetrioFile({ ...match, date: new Date(2026, 0, day + 1).toISOString() }));
    });
    const { page, press, button, dismissNews } = await launch([`--lang=${language}`]);
    const inspect = (name) => inspectScreen(page, `report-${name}-${language}`);
    await dropFiles(page, files);
    await button('me').click();
    await button(t.imports.useHandling).click();
    await expect.poll(() => folder.json('settings.json')?.handling.dasMs).toBe(167);
    await expect(page.locator('.findings-first')).toContainText(t.games.findings.rank('', '', '').slice(0, 4));
    await page.getByRole('tab', { name: t.games.sections.mistakes }).click();
    await page.locator('.rows button').first().waitFor({ timeout: 120_000 });
    await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 120_000 });
    await dismissNews();
    for (const [section, name] of Object.entries(t.games.sections).reverse()) {
      await page.getByRole('tab', { name, exact: true }).click();
      await inspect(section);
    }
    await page.locator('.rows button', { hasText: t.rates.apm.name }).click();
    await expect(page.locator('.entries button')).toHaveCount(10);
    await inspect('rounds');
    await press('ArrowDown Enter');
    await page.locator('.review-summary').waitFor();
    await press('Escape');
    await expect(page.locator('.entries button').nth(1)).toBeFocused();
    await press('Escape');
    await expect(page.locator('.rows button:focus')).toContainText(t.rates.apm.name);
    await page.locator('.chart').click();
    await page.locator('.review-summary').waitFor();
  });
}
