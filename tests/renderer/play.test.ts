import { expect, test } from 'vitest';
import { openApp } from './support';

test('a game goes from play through its ending and a name to its results', async () => {
  const app = await openApp({ options: { mode: 'classic', seed: 1 } });
  const play = app.top;
  app.playWell(12);
  app.tap('pause');
  expect(play.phase.value).toBe('paused');
  play.runner.pressPaused({ control: 'KeyC' });
  while (play.phase.value === 'playing') app.tap('hard');
  await app.idle();
  expect([play.phase.value, app.folder.replays().length], 'stored before anything is asked').toEqual(['ending', 1]);
  app.clock.pass(350);
  expect([play.phase.value, play.rank.value]).toEqual(['naming', 1]);
  play.finishNaming('玩家');
  play.openReplay('watch');
  await app.idle();
  app.top.leave();
  expect([app.top, play.phase.value]).toEqual([play, 'results']);
  expect(app.folder.json('scores.json').tables.classic).toMatchObject([{ name: '玩家' }]);
});

test('a restart counts the old game and draws a new seed, unless the same one is asked for', async () => {
  const app = await openApp({ options: { mode: 'marathon' } });
  const seed = () => app.top.session.game.setup.seed;
  const first = seed();
  app.playWell(3);
  app.top.runner.restart(true);
  expect([seed(), app.position.pieces, app.top.phase.value]).toEqual([first, 0, 'playing']);
  await app.idle();
  expect(app.folder.replays()).toMatchObject([{ result: { outcome: 'abandoned', pieces: 3 } }]);

  const other = await openApp({ options: { mode: 'marathon' } });
  other.tap('restart');
  expect(other.top.session.game.setup.seed).not.toBe(first);
});

test('a restart that needs a long press is called off by letting go', async () => {
  const app = await openApp({ options: { mode: 'classic' }, settings: { holdToRestart: true } });
  app.tap('hard restart');
  app.clock.pass(650);
  expect(app.position.pieces).toBe(1);
  app.top.runner.press({ control: 'KeyR' });
  app.clock.pass(650);
  expect(app.position.pieces).toBe(0);
});

test('a covered or interrupted game pauses, and stays paused when it is shown again', async () => {
  const app = await openApp({ options: { mode: 'classic' } });
  const play = app.top;
  app.devices.interruptions.value++;
  expect(play.phase.value).toBe('paused');
  play.runner.resume();
  play.openSettings();
  app.top.change({ handling: { dasMs: 80, arrMs: 0, softDropMs: 5, dasCutMs: 0 } });
  app.clock.pass(5000);
  app.top.leave();
  const { time, players } = play.session.game;
  expect([play.phase.value, time, players[0].handling.dasMs]).toEqual(['paused', 0, 80]);
});

test.each([
  [900, 'playing'],
  [1200, 'paused'],
  [4000, 'paused'],
])('after a freeze of %i ms the game is %s', async (ms, phase) => {
  const app = await openApp({ options: { mode: 'sprint' } });
  app.clock.pass(1500);
  app.clock.stall(ms);
  // Keys struck during the freeze arrive after it, each with its own time.
  for (let at = 300; at < ms; at += 600) {
    app.top.runner.press({ control: 'Space', time: 1500 + at });
    app.top.runner.release('Space', 1500 + at);
  }
  app.clock.pass(0);
  expect([app.top.phase.value, app.position.pieces]).toEqual([phase, phase === 'paused' ? 0 : 1]);
});

test('the bot drives its own seat, and only once after the match is continued', async () => {
  const app = await openApp({ options: { mode: 'versus' } });
  const botPieces = () => app.top.session.game.players[1].position.pieces;
  const playUntil = async (pieces) => {
    while (botPieces() < pieces) {
      app.clock.pass(50);
      await app.idle();
    }
  };
  await playUntil(1);
  app.top.leave();
  app.top.start('versus');
  app.top.runner.resume();
  const resumedAt = app.top.session.game.time;
  await playUntil(11);
  expect(app.top.session.game.time - resumedAt).toBeGreaterThan(10 * 1700);
});
