import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { writeFumen } from '../shared/fumen';
import { MODE_IDS } from '../shared/modes/setup';
import { SCORES, withGame } from '../shared/records/scores';
import { sampleGame } from '../tools/sample-games';
import { expect, test } from './support/app';
import { refuseJournals } from './support/faults';
import { inspectScreen, photograph } from './support/inspect';
import { loseRound, playByKeys, pressHintedKeys, tappingSettings, topOut } from './support/player';

function fillHistory(folder) {
  let scores = SCORES.empty;
  for (let day = 1; day <= 6; day++) {
    const date = new Date(Date.UTC(2026, 2, day, 19, day * 4)).toISOString();
    const classic = sampleGame(
      { mode: 'classic' },
      { seed: day, date, pieces: 200, careless: (index) => index > 14 + day * 4 },
    );
    const sprint = sampleGame(
      { mode: 'sprint' },
      { seed: day, date: date.replace('T19', 'T20'), msPerPiece: 900 - day * 25 + (day % 3) * 41 },
    );
    for (const game of [classic, sprint]) {
      folder.addReplay(game);
      scores = withGame(scores, game.toReplay(), day % 3 ? 'Player' : '玩家', game.stats.splits);
    }
  }
  folder.write('scores.json', scores);
  folder.write('replays/notes.fangkuai', 'not a replay');
}

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  const inspect = (page, name) => inspectScreen(page, `${name}-${language}`);

  test(`menus and replays pass axe, clip no text and show their keys (${language})`, async ({ launch, folder }) => {
    test.slow();
    fillHistory(folder);
    folder.write('settings.json', tappingSettings());
    folder.addReplay(
      sampleGame(
        { mode: 'ultra' },
        {
          seed: 5,
          date: '2026-03-20T10:00:00.000Z',
          pieces: 48,
          msPerPiece: 700,
          errs: (index) => [17, 29, 41].includes(index),
        },
      ),
    );
    const { page, press, button, openGames } = await launch([`--lang=${language}`]);
    await expect(page).toHaveTitle(t.title);
    await inspect(page, 'home');
    expect(await page.locator('.home button:not(.details *, .hints *)').count()).toBeLessThanOrEqual(11);
    await press('ArrowDown');
    await inspect(page, 'home-marathon');
    await press('ArrowDown');
    await openGames('scores');
    await inspect(page, 'scores');
    await press('Escape');
    await button(t.settings.title).click();
    await inspect(page, 'settings-general');
    await page.getByRole('spinbutton', { name: t.settings.coachLevel }).press('ArrowLeft');
    await expect.poll(() => folder.json('settings.json').coachLevel).toBe('advanced');
    await page.getByRole('switch', { name: t.settings.colourBlind }).click();
    await inspect(page, 'settings-colour-blind');
    await page.getByRole('switch', { name: t.settings.colourBlind }).click();
    await page.getByRole('tab').nth(1).click();
    await inspect(page, 'settings-handling');
    await page.locator('.typable').first().click();
    await inspect(page, 'settings-typing');
    await press('Escape');
    await page.getByRole('tab').nth(2).click();
    await button(t.settings.addKey(t.actions.flip)).click();
    await inspect(page, 'settings-capture');
    await press('x');
    await inspect(page, 'settings-keys');
    await press('Escape');

    await openGames('history');
    await page.locator('.game').nth(1).focus();
    await inspect(page, 'history');
    await press('Delete');
    await inspect(page, 'history-deleted');
    await button(t.actions.undo).click();
    await expect(page.locator('.toasts')).toContainText(t.takeBack.restored(''));
    await page.locator('.game').nth(2).click();
    await page.locator('.timeline').click();
    await press('Space');
    await inspect(page, 'viewer-classic');
    await press('v');
    await page.locator('.review-summary').waitFor();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await inspect(page, 'summary-classic');
    await press('l');
    await inspect(page, 'review-classic');
    await press('Escape Escape Escape');
    await page.locator('.game').first().click();
    await page.locator('.viewer').waitFor();
    await press('v');
    await page.locator('.review-summary').waitFor();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await inspect(page, 'summary');
    await press('l');
    await inspect(page, 'review');
    await press('.');
    await inspect(page, 'review-step');
    for (const tab of ['best', 'pauses', 'finesse']) {
      await page.getByRole('tab', { name: t.review.tabs[tab] }).click();
      await page.locator('.worst button').first().focus();
      await inspect(page, `review-${tab}`);
    }
    await press('Control+c');
    await inspect(page, 'review-copy');
    await press('Escape w');
    await inspect(page, 'viewer');
    await press('Escape t');
    await page.locator('.task').waitFor();
    await inspect(page, 'lesson');
    await press('Space');
    await page.locator('.verdict').waitFor();
    await inspect(page, 'lesson-verdict');
    await press('Escape Escape Escape Escape Escape');
    await button(t.train.title).click();
    await inspect(page, 'home-train');
    await press('Enter');
    const section = (name) => page.locator('.train nav button', { hasText: t.train.sections[name].name }).click();
    for (const name of ['today', 'mistakes', 'lessons', 'openers', 'puzzles']) {
      await section(name);
      await inspect(page, `train-${name}`);
    }
    const exercise = async (name, keys = '') => {
      await page.locator('.task').waitFor();
      if (keys) await press(keys);
      await inspect(page, `exercise-${name}`);
    };
    const leave = async () => {
      await press('Escape');
      if (await page.locator('.pause').isVisible()) await button(t.exits.train).click();
    };
    await page.locator('.choices button').last().click();
    await exercise('finesse', 'ArrowLeft ArrowRight ArrowLeft ArrowRight ArrowUp');
    await leave();
    await section('lessons');
    await button(t.lessons.holes.name).click();
    await page.locator('.steps').waitFor();
    await exercise('classic');
    await press('Space');
    await page.locator('.verdict').waitFor();
    await exercise('failed');
    await leave();
    await button(t.lessons.spin.name).click();
    await page.locator('.steps').waitFor();
    await exercise('lesson');
    await pressHintedKeys(page);
    await page.locator('.verdict').waitFor();
    await exercise('solved');
    await press('Enter');
    await button(t.exercise.showSolution).click();
    await page.locator('.steps').waitFor();
    await exercise('showing');
    await page.locator('.verdict').waitFor();
    await button(t.exercise.next).click();
    await button(t.exercise.skip).click();
    await exercise('tally');
    await leave();
    await section('openers');
    await button(t.train.bags.name).click();
    await page.locator('.asking').waitFor();
    await inspect(page, 'train-bags');
    await button(t.train.bags.check).click();
    await inspect(page, 'train-bags-answer');
    await leave();
    await page.locator('.opener-grid button').nth(1).click();
    await inspect(page, 'train-opener');
    await button(t.train.start).click();
    await exercise('opener');
    await press('Escape');
    await exercise('paused');
    await button(t.exits.train).click();
    await section('puzzles');
    await page.locator('.choices button').nth(3).click();
    await exercise('puzzle', 'h h');
    await leave();
    await section('mistakes');
    await button(t.train.start).click();
    await button(t.exercise.oldMove).click();
    await exercise('mistake');
    await leave();
    await press('Escape');
    await openGames('report');
    await page.getByRole('progressbar').waitFor();
    await inspect(page, 'report-working');
    await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 120_000 });
    await inspect(page, 'report-sprint');
    await page.getByRole('tab', { name: t.games.sections.mistakes }).click();
    await inspect(page, 'report-sprint-mistakes');
    await page.getByRole('spinbutton', { name: t.options.mode }).press('ArrowRight');
    await inspect(page, 'report-classic');
    await page.getByRole('tab', { name: t.history.title }).click();
    await page.locator('.game .accuracy:not(:empty)').first().waitFor();
    await inspect(page, 'history-reviewed');
  });

  test(`what a new player sees passes too: Home, Help, empty screens and a duel (${language})`, async ({
    launch,
    folder,
  }) => {
    folder.write('settings.json', { version: 1, showSpeed: true, choices: { matchWins: 3 } });
    const { page, press, button, started, openGames, choose, more } = await launch([`--lang=${language}`, '--seed=3']);
    for (const mode of MODE_IDS) {
      await choose(mode);
      await inspect(page, `new-${mode}`);
    }
    await button(t.home.seedIs(3)).click();
    await inspect(page, 'seed');
    await press('Escape F1');
    for (const [tab, name] of Object.entries(t.help.tabs)) {
      await page.getByRole('tab', { name }).click();
      await inspect(page, `help-${tab}`);
      for (const number of tab === 'glossary' ? [2, 3, 4] : []) {
        await page.getByRole('spinbutton').click();
        await inspect(page, `help-glossary-${number}`);
      }
    }
    for (const name of ['report', 'history', 'scores']) {
      await press('Escape');
      await openGames(name);
      await page.locator('.inviting').waitFor();
      await inspect(page, `empty-${name}`);
    }
    await press('Escape');
    await choose('duel');
    await press('Enter');
    await started();
    await press('a a Space d d d Space w Space c ArrowLeft Enter ArrowRight ArrowRight Enter / Enter');
    await inspect(page, 'duel');
    await press('Escape');
    await inspect(page, 'duel-paused');
    await press('Escape');
    await page.locator('.play > .banner').waitFor();
    await photograph(page, `duel-resuming-${language}`);
    await page.locator('.pauses').click();
    await button(t.settings.title).click();
    await page.getByRole('tab').nth(2).click();
    await button(t.settings.removeKey('Q', t.actions.ccw)).click();
    await inspect(page, 'settings-duel');
    await press('Escape');
    await button(t.exits.home).click();
    await choose('duel');
    await expect(page.locator('.warning').last()).toHaveText(t.home.keyMissing(t.sides.left));
    await inspect(page, 'home-duel-warnings');
    await press('Enter');
    await press('Escape');
    for (const key of ['Space', 'Enter', 'Enter']) await loseRound(page, key);
    await loseRound(page, 'Enter', true);
    await inspect(page, 'results-duel');
    await press('l');
    await inspect(page, 'results-duel-figures');
    await press('l');
    await more(t.results.reviewSide(t.sides.right));
    await page.locator('.review-summary').waitFor();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await inspect(page, 'review-duel');
    await press('w');
    await inspect(page, 'viewer-duel');
  });

  test(`the question before a quit that would lose a game passes too (${language})`, async ({ launch, folder }) => {
    const mend = refuseJournals(folder);
    const { app, page, press, notice } = await launch([`--lang=${language}`, '--mode=classic']);
    await page.locator('.play').waitFor();
    await press('Space');
    await notice.locator('p').waitFor();
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await page.getByRole('dialog', { name: t.quit.title }).waitFor();
    await inspect(page, 'quit');
    mend();
  });

  test(`games pass axe, clip no text and show their keys (${language})`, async ({ launch, folder }) => {
    fillHistory(folder);
    folder.write('settings.json', tappingSettings({ showFinesse: true, showSpeed: true }));
    const { app, page, press, button, started, choose } = await launch([
      `--lang=${language}`,
      '--seed=12',
      '--mode=classic',
    ]);
    const begin = async (mode) => {
      await choose(mode);
      await press('Enter');
      await started();
    };
    const leave = async () => {
      await press('Escape');
      await button(t.common.home).click();
    };
    await playByKeys(page, { contest: { mode: 'classic' }, seed: 12 }, ({ pieces }) => pieces === 62);
    await inspect(page, 'classic');
    await press('p');
    await inspect(page, 'classic-paused');
    await press('c');
    await topOut(page);
    await inspect(page, 'results-name');
    await button(t.results.keypad).click();
    await inspect(page, 'results-keypad');
    await button(t.results.save).click();
    await inspect(page, 'results');
    await press('l');
    await inspect(page, 'results-figures');
    await press('Escape');
    await press('Escape');

    await begin('sprint');
    const sprint = await playByKeys(page, { contest: { mode: 'sprint' }, seed: 12 }, ({ lines }) => lines >= 24);
    await inspect(page, 'sprint');
    await press('Escape');
    await inspect(page, 'paused');
    await button(t.common.home).click();
    await inspect(page, 'home-continue');
    expect(folder.savedGame().players[0].position.lines).toBe(sprint.game.players[0].position.lines);
    await begin('marathon');
    const marathon = await playByKeys(
      page,
      { contest: { mode: 'marathon', endless: false, level: 1 }, seed: 12 },
      ({ pieces, backToBack, combo }) => pieces > 25 && backToBack && combo > 0,
    );
    expect(marathon.game.outcome).toBeNull();
    await inspect(page, 'marathon');
    await leave();
    await begin('dig');
    await press('ArrowLeft ArrowRight ArrowLeft Space');
    await inspect(page, 'dig');
    await leave();

    await choose('versus');
    await page.getByRole('spinbutton', { name: t.options.opponent }).locator('.previous').click();
    await inspect(page, 'home-versus');
    await begin('versus');
    await playByKeys(page, { contest: { mode: 'versus', level: 5 }, seed: 12 }, ({ pieces }) => pieces === 12);
    await page.locator('.garbage-bar div').first().waitFor({ state: 'visible', timeout: 120_000 });
    await inspect(page, 'versus');
    await topOut(page);
    await inspect(page, 'results-versus');
    await press('l');
    await inspect(page, 'results-versus-figures');
    await press('l');
    await press('v');
    await page.locator('.review-summary').waitFor();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await inspect(page, 'review-versus');
    await press('w');
    await inspect(page, 'viewer-versus');
    await press('Escape');
    await press('Escape Escape');

    await begin('practice');
    const layout = { board: ['LL........', 'L...SS..ZZ', 'LJ.SSOOIII', 'JJJZZOO.XX'], queue: 'TIOSZJ', hold: 'L' };
    await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), writeFumen(layout));
    await press('Control+v');
    await page.locator('.preview').waitFor();
    await inspect(page, 'practice-fumen');
    await press('Enter h');
    await page.locator('.steps').waitFor();
    await inspect(page, 'practice');
    await press('h');
    await button(t.practice.clear).click();
    await button(t.practice.perfectClear).click();
    await page.locator('.outlook :is(.on, .lost)').waitFor();
    await inspect(page, 'practice-perfect-clear');
    await button(t.practice.queue).click();
    await page.keyboard.type('tiq');
    await inspect(page, 'practice-queue');
    await press('Escape Escape');
    await inspect(page, 'practice-paused');
    await button(t.common.home).click();
    await choose('practice');
    await page.getByRole('spinbutton').first().click();
    await press('Enter');
    await started();
    await press('h');
    await page.locator('.steps').waitFor();
    await inspect(page, 'practice-classic');
  });
}
