import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { incomingFile } from '../../renderer/services/routes';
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
