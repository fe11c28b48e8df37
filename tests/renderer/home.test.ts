import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pressAnywhere } from '../../renderer/app/root';
import { incomingFile } from '../../renderer/services/routes';
import { Timeline } from '../../shared/replay/timeline';
import { openApp } from './support';

const savedModes = (app) => app.top.savedGames.map(({ game }) => game.setup.contest.mode);
const SPRINT_FILE = { name: 'a.fangkuai', text: readFileSync('tests/fixtures/replay-1/sprint.fangkuai', 'utf8') };

async function withSavedMarathon() {
  const app = await openApp();
  app.top.start('marathon');
  app.playWell(12);
  app.top.leave();
  return app;
}

test('Home keeps its selection under High scores, and High scores its table under a replay', async () => {
  const app = await openApp();
  const home = app.top;
  home.select('dig');
  home.open('scores');
  await app.idle();
  const scores = app.top;
  expect(scores.choices.value.mode).toBe('dig');
  scores.choose({ ...scores.choices.value, mode: 'ultra' });
  await app.open({ name: 'replay', face: 'watch', source: { incoming: incomingFile(SPRINT_FILE) } });
  app.top.leave();
  expect(app.top.choices.value.mode).toBe('ultra');
  app.top.leave();
  expect([app.top, home.selected.value]).toEqual([home, 'dig']);
});

test('after a game Home selects Continue if it can be continued, and otherwise its mode', async () => {
  const app = await withSavedMarathon();
  expect(app.top.selected.value).toBe('continue');
  app.top.start('continue');
  expect(app.top.phase.value).toBe('paused');
  app.top.runner.resume();
  await app.topOut();
  app.top.leave();
  expect(app.top.selected.value).toBe('marathon');
});

test('Play from here and an exercise leave the saved game alone, and Continue offers it first', async () => {
  const app = await withSavedMarathon();
  const replay = await app.open({ name: 'replay', face: 'watch', source: { incoming: incomingFile(SPRINT_FILE) } });
  await replay.playFromHere();
  await app.idle();
  app.top.leave();
  (await replay.prepareReview()).tryAgain(3);
  await app.idle();
  app.tap('hard');
  app.router.home();
  await app.idle();
  expect([savedModes(app), app.folder.list('unfinished').length]).toEqual([['marathon', 'practice'], 2]);
  app.top.start('continue');
  expect(app.position.pieces).toBe(12);
});

test('after --mode=practice, Continue offers the ranked game first, and the Practice beside it', async () => {
  const first = await withSavedMarathon();
  await first.idle();
  const app = await openApp({ folder: first.folder, options: { mode: 'practice' } });
  app.top.leave();
  expect([app.top.selected.value, savedModes(app), app.toasts]).toEqual(['continue', ['marathon', 'practice'], []]);
  app.top.selectGame(app.top.savedGames[1]);
  app.top.start('continue');
  expect(app.screen).toBe('practice');
});

test('Home names the saved game that the selected mode would end, and only that one ends', async () => {
  const app = await withSavedMarathon();
  const home = app.top;
  const displacedBy = (item) => {
    home.select(item);
    return home.displaced?.game.setup.contest.mode;
  };
  expect(['continue', 'practice', 'classic', 'versus'].map(displacedBy)).toEqual([
    undefined,
    undefined,
    'marathon',
    'marathon',
  ]);
  home.start('classic');
  await app.idle();
  expect(app.folder.replays()).toMatchObject([{ result: { outcome: 'abandoned', pieces: 12 } }]);
});

test('a --mode flag that ends a saved game says so', async () => {
  const first = await withSavedMarathon();
  await first.idle();
  const app = await openApp({ folder: first.folder, options: { mode: 'sprint' } });
  expect(app.toasts).toEqual([expect.stringContaining('saved game of Marathon')]);
});

test('a Practice under a dropped replay is not ended by Play from here', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  app.tap('hard');
  await (
    await app.open({ name: 'replay', face: 'watch', source: { incoming: incomingFile(SPRINT_FILE) } })
  ).playFromHere();
  await app.idle();
  app.top.leave();
  app.top.leave();
  app.top.runner.resume();
  app.tap('hard');
  await app.idle();
  expect([app.position.pieces, app.folder.list('unfinished').length]).toEqual([2, 2]);
});

test('Continue offers the game that was played last, also after a restart', async () => {
  const app = await withSavedMarathon();
  await app.idle();
  app.top.start('duel');
  app.top.leave();
  await app.idle();
  expect(savedModes(app)).toEqual(['duel', 'marathon']);
  app.top.selectGame(app.top.savedGames[1]);
  app.top.start('continue');
  app.top.runner.resume();
  app.playWell(1);
  await app.shutDown();
  expect([savedModes(app), savedModes(await openApp({ folder: app.folder }))]).toEqual(
    Array(2).fill(['marathon', 'duel']),
  );
});

test('an empty table starts its own mode, and says which saved game that ends', async () => {
  const app = await withSavedMarathon();
  const scores = await app.open({ name: 'scores', choices: { ...app.top.choices, mode: 'sprint' } });
  expect(scores.invitation).toMatchObject({ label: 'Play Sprint', warning: expect.stringContaining('Marathon') });
  scores.invitation.accept();
  expect(app.top.session.game.setup.contest.mode).toBe('sprint');
});

test('a problem stays on the screen that it came up on', async () => {
  const app = await openApp();
  await app.open({
    name: 'replay',
    face: 'watch',
    source: { incoming: incomingFile({ name: 'a.txt', text: 'hello' }) },
  });
  expect([app.screen, app.toasts.length]).toEqual(['home', 1]);
  app.top.start('classic');
  expect(app.toasts).toEqual([]);
});

test.each([
  [{ name: 'train' }, 'train'],
  [{ name: 'history' }, 'history'],
  [{ name: 'replay', face: 'review', source: { incoming: incomingFile(SPRINT_FILE) } }, 'review'],
  [{ name: 'play', game: { contest: { mode: 'classic' } } }, undefined],
])('F1 on %j opens its own help', async (route, topic) => {
  const app = await openApp();
  await app.open(route);
  pressAnywhere(app.services, { control: 'F1' });
  await app.idle();
  expect([app.top.topic, app.top.tab.value]).toEqual([topic, topic ? 'screen' : 'keys']);
});

test('a tap of R restarts a young Marathon, and only a long press one that is minutes old', async () => {
  const app = await openApp({ options: { mode: 'marathon' } });
  const young = app.top.session;
  app.tap('restart');
  const old = app.top.session;
  for (let piece = 0; piece < 30; piece++) {
    app.playWell(1);
    app.clock.pass(4100);
  }
  app.tap('restart');
  expect([old === young, app.top.session === old, app.toasts]).toEqual([
    false,
    true,
    [expect.stringContaining('hold the key')],
  ]);
  app.top.runner.press({ control: 'KeyR', time: app.clock.now(), repeat: false });
  app.clock.pass(600);
  expect(app.top.session).not.toBe(old);
});

test('a duel goes on after a count, which a pause stops, and the History has its score', async () => {
  const app = await openApp({ options: { mode: 'duel' } });
  const { runner, session } = app.top;
  app.clock.pass(2000);
  runner.pause();
  runner.resume();
  app.clock.pass(1000);
  runner.pause();
  app.clock.pass(5000);
  runner.resume();
  expect([session.isPlaying, runner.resumingIn.value]).toEqual([false, 3]);
  app.clock.pass(1800);
  expect(session.isPlaying).toBe(true);
  const text = readFileSync('tests/fixtures/replay-1/duel.fangkuai', 'utf8');
  app.folder.write('replays/duel.fangkuai', text);
  expect((await app.library.listReplays()).replays[0].wins).toEqual(Timeline.open(text).seek(Infinity).game.match.wins);
});
