import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { formatReplay } from '../shared/replay/format';
import { recordMatch } from '../tools/bot/ladder';
import { tetrioFile } from '../tools/sample-imports';
import { expect, test } from './support/app';
import { inspectScreen } from './support/inspect';
import { tappingSettings, topOut } from './support/player';

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`a lost round is reviewed, analysed, played again, and survived by the coach (${language})`, async ({
    launch,
    folder,
  }) => {
    const inspect = (name) => inspectScreen(page, `rematch-${name}-${language}`);
    const lost = recordMatch([1, 3], 3, { rules: 'league' }).toReplay();
    const file = folder.write(`replays/${lost.id}.fangkuai`, formatReplay(lost));
    const { page, press, button, dialog, figure, started, dismissNews } = await launch([`--lang=${language}`, file]);
    await page.locator('.viewer').waitFor();
    await press('Space');
    await dismissNews();
    await inspect('viewer');
    await press('v');
    await expect(page.locator('.match .pointer')).toBeVisible();
    await inspect('summary');
    await page.locator('.match .pointer').click();
    await expect(page.locator('.line.better')).toBeVisible();
    await inspect('details');
    await press('b');
    await expect(page.locator('.rivalry')).toContainText(t.rematch.nextAttack);
    await inspect('board');
    await press('Escape');
    await page.locator('.review').waitFor();
    await press('Escape g');
    await started();
    await expect(page.locator('.well')).toHaveCount(2);
    await inspect('playing');
    await press('Escape');
    await inspect('paused');
    await press('c');
    await topOut(page);
    await expect(dialog(t.rematch.toppedOut)).toContainText(t.rematch.coachSurvives);
    await inspect('topped-out');
    await press('w Equal Equal Equal');
    await expect(figure('aim')).toHaveText(t.rematch.survived, { timeout: 30_000 });
    await inspect('coach');
    await press('Escape Minus');
    await expect(page.locator('.ordeal')).toContainText(t.rematch.halfSpeed);
    await started();
    await press('Escape');
    await button(t.exits.review).click();
    await expect(page.locator('.review-summary')).toBeVisible();
  });

  test(`the player survives a round, by keys (${language})`, async ({ launch, folder }) => {
    folder.write(
      'settings.json',
      tappingSettings({ identity: { mine: ['right'], others: [] }, wasHandlingOffered: true }),
    );
    const match = folder.write('in/match.ttrm', tetrioFile({ pieces: 2 }));
    const { page, press, dialog, figure, started } = await launch([`--lang=${language}`, match]);
    await page.locator('.viewer').waitFor();
    await press('g');
    await started();
    await expect(figure('aim')).toHaveText(t.rematch.calm(7));
    for (const way of ['Left', 'Right', 'Left', 'Right', 'Left', 'Right', 'Left'])
      await press(`${`Arrow${way} `.repeat(4)}Space`);
    await expect(dialog(t.rematch.survived)).toContainText(t.rematch.outlasted);
    await inspectScreen(page, `rematch-survived-${language}`);
  });

  test(`a level is chosen by its portrait, and played under League rules (${language})`, async ({ launch, folder }) => {
    const inspect = (name) => inspectScreen(page, `league-${name}-${language}`);
    folder.write('settings.json', { version: 1, choices: { mode: 'versus', matchWins: 1 } });
    const { page, press, button, figure, started, openGames, more } = await launch([`--lang=${language}`]);
    const level = t.opponents.level(7, t.opponents.names[6]);
    await button(level).click();
    await page.getByRole('spinbutton', { name: t.options.rules }).click();
    await inspect('home');
    await press('Enter');
    await started();
    await expect(figure('multiplier')).toHaveText('×1.00');
    await expect(page.locator('.rival')).toContainText(level);
    await inspect('match');
    await topOut(page);
    await expect(page.locator('.results')).toContainText(t.results.vs);
    await inspect('results');
    await press('l');
    await inspect('figures');
    await press('Escape g');
    await expect(figure('aim')).toBeVisible();
    await press('Escape');
    await button(t.exits.back).click();
    await more(t.common.home);
    await expect(page.locator('.opponent')).toContainText(t.opponents.tally(0, 1));
    await openGames('scores');
    await page.locator('.opponents').waitFor();
    await inspect('tallies');
  });
}
