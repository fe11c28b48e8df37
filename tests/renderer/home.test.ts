import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pressAnywhere } from '../../renderer/app/root';
import { incomingFile } from '../../renderer/services/routes';
import { MODE_IDS } from '../../shared/modes/setup';
import { Timeline } from '../../shared/replay/timeline';
import { openApp } from './support';

const savedModes = (app) => app.games.saved.value.map(({ mode }) => mode);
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
  home.open('games');
  await app.idle();
  const { scores } = app.top;
  expect(scores.choices.value.mode).toBe('dig');
  scores.choose({ ...scores.choices.value, mode: 'ultra' });
  await app.open({ name: 'replay', face: 'watch', source: { incoming: incomingFile(SPRINT_FILE) } });
  app.top.leave();
  expect(app.top.scores.choices.value.mode).toBe('ultra');
  app.top.leave();
  expect([app.top, home.selected.value]).toEqual([home, 'dig']);
});

test('Home selects the mode that was left, where Enter continues it until it has ended', async () => {
  const app = await withSavedMarathon();
  expect(app.top.selected.value).toBe('marathon');
  app.top.start('marathon');
  expect([app.top.phase.value, app.position.pieces]).toEqual(['paused', 12]);
  app.top.runner.resume();
  await app.topOut();
  app.top.leave();
  expect([app.top.selected.value, app.top.savedIn('marathon')]).toEqual(['marathon', undefined]);
});

test('Play from here and an exercise leave the saved game alone, and leave nothing to continue', async () => {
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
  expect([savedModes(app), app.folder.list('unfinished').length]).toEqual([['marathon'], 1]);
  app.top.start('marathon');
  expect(app.position.pieces).toBe(12);
});

test('after --mode=practice, Home leads with the game that was played', async () => {
  const first = await withSavedMarathon();
  await first.idle();
  const app = await openApp({ folder: first.folder, options: { mode: 'practice' } });
  app.top.leave();
  expect([app.top.selected.value, savedModes(app), app.toasts]).toEqual(['marathon', ['marathon', 'practice'], []]);
  app.top.start('practice');
  expect(app.screen).toBe('practice');
});

test('every mode has its own save, and only a new game of that mode ends it', async () => {
  const first = await openApp();
  for (const mode of MODE_IDS) {
    first.top.start(mode);
    first.playWell(1);
    first.top.leave();
    await first.idle();
  }
  const app = await openApp({ folder: first.folder });
  const piecesSaved = () => MODE_IDS.map((mode) => app.games.savedIn(mode).game.players[0].position.pieces);
  expect([piecesSaved(), app.folder.replays()]).toEqual([Array(8).fill(1), []]);
  app.top.play('marathon');
  expect(piecesSaved()).toEqual(Array(8).fill(1).with(1, 0));
});

test('a --mode flag that ends a saved game says so, and that can be taken back', async () => {
  const first = await withSavedMarathon();
  await first.idle();
  const app = await openApp({ folder: first.folder, options: { mode: 'marathon' } });
  expect(app.offer).toBe('ended your last game (Marathon · 150 lines)');
  await app.undo();
  expect(app.position.pieces).toBe(12);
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
  expect([app.position.pieces, app.folder.list('unfinished').length]).toEqual([2, 1]);
});

test('Continue offers the game that was played last, also after a restart', async () => {
  const app = await withSavedMarathon();
  await app.idle();
  app.top.start('duel');
  app.top.leave();
  await app.idle();
  expect(savedModes(app)).toEqual(['duel', 'marathon']);
  app.top.start('marathon');
  app.top.runner.resume();
  app.playWell(1);
  await app.shutDown();
  expect([savedModes(app), savedModes(await openApp({ folder: app.folder }))]).toEqual(
    Array(2).fill(['marathon', 'duel']),
  );
});

test('an empty table starts its own mode, and ends no other', async () => {
  const app = await withSavedMarathon();
  const { scores } = await app.open({ name: 'games', choices: { ...app.top.choices, mode: 'sprint' } });
  expect(scores.invitation.label).toBe('Play Sprint');
  scores.invitation.accept();
  expect(savedModes(app)).toEqual(['sprint', 'marathon']);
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
  [{ name: 'games', tab: 'history' }, 'history'],
  [{ name: 'replay', face: 'review', source: { incoming: incomingFile(SPRINT_FILE) } }, 'review'],
  [{ name: 'play', game: { contest: { mode: 'classic' } } }, undefined],
])('F1 on %j opens its own help', async (route, topic) => {
  const app = await openApp();
  await app.open(route);
  pressAnywhere(app.services, { control: 'F1' });
  await app.idle();
  expect([app.top.topic, app.top.tab.value]).toEqual([topic, topic ? 'screen' : 'keys']);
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
