import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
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
    await press('Enter');
    await page.locator('[data-scene=classic]').waitFor();
    await sleep(1000);
    await press('c ArrowDown ArrowDown ArrowDown');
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

const FILM = { seconds: 12, width: 540, frameMs: 100 };

test('the animation: a Marathon through a level-up', async ({ launch, folder }) => {
  folder.write('settings.json', tappingSettings());
  const contest = { mode: 'marathon', endless: false, level: 1 };
  const gameOf = (pieces) => sampleGame(contest, { seed: 12, pieces, msPerPiece: 1000 });
  let pieces = 40;
  while (gameOf(pieces + 6).game.players[0].position.lines < 30) pieces++;
  folder.addUnfinished(gameOf(pieces));
  const game = await launch(['--lang=en']);
  await game.press('Enter');
  await game.dialog(en.pause.title).waitFor();
  await sleep(1500);
  await game.press('c');

  const devtools = await game.page.context().newCDPSession(game.page);
  const frames = [];
  devtools.on('Page.screencastFrame', ({ data, sessionId }) => {
    if (Date.now() - (frames.at(-1)?.at ?? 0) >= FILM.frameMs) frames.push({ at: Date.now(), data });
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await sleep(300);
  await devtools.send('Page.startScreencast', { format: 'png', maxWidth: FILM.width });
  const until = Date.now() + 1000 * FILM.seconds;
  await playOn(game, folder, () => Date.now() > until);
  await devtools.send('Page.stopScreencast');

  const delay = frames.map(({ at }, index) => (frames[index + 1]?.at ?? at + 800) - at);
  const { size } = await sharp(
    frames.map(({ data }) => Buffer.from(data, 'base64')),
    { join: { animated: true } },
  )
    .webp({ quality: 88, delay, loop: 0 })
    .toFile('docs/images/play.webp');
  expect(size).toBeLessThan(3e6);
});
