import { setTimeout as sleep } from 'node:timers/promises';
import { en } from '../../renderer/i18n/en';
import { zhCN } from '../../renderer/i18n/zh-CN';
import { DEFAULT_BINDINGS } from '../../shared/records/bindings';
import { SCORES, withGame } from '../../shared/records/scores';
import { plannedButtons, sampleGame } from '../../tools/sample-games';
import { expect, test } from '../support/app';
import { tappingSettings } from '../support/player';

const KEY_MS = 140;

/** Plays the saved game on screen at a person's pace, which is the point here, so it sleeps. */
async function playOn({ page }, folder, until) {
  for (let game = folder.savedGame(); !until(game); game = folder.savedGame()) {
    for (const button of plannedButtons(game.setup.contest, game.players[0].position)) {
      await sleep(KEY_MS);
      await page.keyboard.press(DEFAULT_BINDINGS.play[button][0]);
    }
    await sleep(KEY_MS);
  }
}

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  const keep = (page, name) => page.screenshot({ path: `docs/images/${name}-${language}.png` });

  test(`Classic (${language})`, async ({ launch, folder }) => {
    const best = sampleGame({ mode: 'classic' }, { pieces: 150, msPerPiece: 1500 }).toReplay();
    folder.write('scores.json', withGame(SCORES.empty, best, t.results.defaultName, []));
    folder.addUnfinished(sampleGame({ mode: 'classic' }, { seed: 12, pieces: 58, msPerPiece: 1500 }));
    const { page, press, dialog } = await launch([`--lang=${language}`]);
    await press('Enter c ArrowDown ArrowDown ArrowDown');
    await expect(dialog(t.pause.title)).toHaveCount(0);
    await keep(page, 'classic');
  });

  test(`the review (${language})`, async ({ launch, folder }) => {
    folder.addReplay(
      sampleGame(
        { mode: 'ultra' },
        { seed: 5, pieces: 90, msPerPiece: 1300, errs: (index) => [17, 29, 41].includes(index) },
      ),
    );
    const { page, press, openGames } = await launch([`--lang=${language}`]);
    await openGames('history');
    await page.locator('.game').waitFor();
    await press('v');
    await page.locator('.review-summary:not(:has(.working))').waitFor();
    await keep(page, 'review');
  });

  test(`Versus (${language})`, async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ showSpeed: true, choices: { versusLevel: 3 } }));
    const game = await launch([`--lang=${language}`, '--mode=versus', '--seed=12']);
    await game.started();
    await game.press('p c');
    await expect.poll(() => folder.savedGame()?.players[0].position.piece).toBeTruthy();
    await playOn(
      game,
      folder,
      ({ players: [{ position }] }) => position.pieces > 30 && position.backToBack && position.combo > 0,
    );
    await keep(game.page, 'versus');
  });
}
