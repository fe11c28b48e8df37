import { expect, test } from 'vitest';
import { formatReplay } from '../../shared/replay/format';
import { sampleGame } from '../../tools/sample-games';
import { openApp } from './support';

const careless = sampleGame({ mode: 'ultra' }, { pieces: 60, careless: (index) => index % 4 === 3 }).toReplay();
const own = (face) => ({ name: 'replay', face, source: { played: careless } });

test('however often the viewer and the review are swapped, two steps back leave them', async () => {
  const app = await openApp();
  const replay = await app.open(own('watch'));
  for (const swap of ['review', 'watch', 'review', 'watch']) replay[swap]();
  replay.leave();
  expect(replay.face.value).toBe('review');
  replay.leave();
  expect(app.screen).toBe('home');
});

test('the viewer keeps its place through Play from here, also when the review opened it', async () => {
  const app = await openApp();
  const replay = await app.open(own('review'));
  replay.watch();
  replay.projector.seek(4100);
  replay.playFromHere();
  expect([app.screen, app.top.exit]).toEqual(['practice', 'replay']);
  app.top.leave();
  app.clock.pass(1000);
  expect([replay.face.value, replay.projector.feed.game.time]).toEqual(['watch', 4100]);
});

test('the viewer plays at its speed, and stops when it is covered', async () => {
  const app = await openApp();
  const { projector } = await app.open(own('watch'));
  projector.shiftSpeed(1);
  app.clock.pass(160);
  await app.open({ name: 'settings' });
  app.clock.pass(1000);
  expect(projector.feed.game.time).toBe(320);
});

test('a review that is cancelled and continued adds the drills of one that ran straight through', async () => {
  const straight = await openApp();
  await straight.open(own('review'));
  expect(straight.stores.drills.value.open.length).toBeGreaterThan(2);

  const app = await openApp();
  const { analysis } = await app.open(own('watch'));
  app.top.review();
  do {
    analysis.start();
    const from = analysis.verdicts.value.length;
    while (analysis.running.value && analysis.verdicts.value.length < from + 8) await new Promise(setImmediate);
    analysis.stop();
  } while (analysis.verdicts.value.length < analysis.moments.length);
  expect(app.stores.drills.value).toEqual(straight.stores.drills.value);
});

test('an imported game gives no drills, even if it could not be stored', async () => {
  const app = await openApp();
  app.folder.write('replays', 'a file where the folder should be');
  const imports = [{ name: 'friend.fangkuai', text: formatReplay(careless) }];
  const { analysis } = await app.open({ name: 'replay', face: 'review', source: { imports } });
  expect([analysis.worst().length > 0, app.stores.drills.value.open]).toEqual([true, []]);
});

test('a bad file opens nothing, and gets its cause', async () => {
  const app = await openApp();
  await app.open({ name: 'replay', face: 'watch', source: { stored: 'gone.fangkuai' } });
  expect([app.screen, app.toasts]).toEqual(['home', [expect.stringContaining('does not exist')]]);
});

test('a replay that loads after the player has gone elsewhere is not shown', async () => {
  const app = await openApp();
  app.router.push(own('watch'));
  await app.open({ name: 'settings' });
  expect(app.screen).toBe('settings');
});

test('a mistake is tried again until it is solved, and the drill goes on to the next', async () => {
  const app = await openApp();
  (await app.open(own('review'))).leave();
  const before = app.stores.drills.value.open;
  app.top.start('drill');
  await app.idle();
  const exercise = app.top;
  app.tap('hard');
  await app.idle();
  expect(exercise.attempt.value.state).toBe('failed');
  exercise.runner.restart();
  app.tap('hint');
  await expect.poll(() => exercise.adviser.keys.value).not.toBeNull();
  while (exercise.attempt.value.state === 'trying') app.tap(exercise.adviser.keys.value[0].replace('sink', 'soft'));
  await app.idle();
  expect([exercise.attempt.value.state, app.folder.json('drills.json').solved]).toEqual(['solved', [before[0].id]]);
  expect(exercise.next).toEqual(before[1]);
});

test('the history keeps its filter and page under a replay, and deletes only on confirmation', async () => {
  const app = await openApp();
  for (let seed = 0; seed < 12; seed++) app.folder.addReplay(sampleGame({ mode: 'sprint' }, { seed, pieces: 1 }));
  app.folder.addReplay(sampleGame({ mode: 'ultra' }, { pieces: 1 }));
  const history = await app.open({ name: 'history' });
  history.setFilter('sprint');
  history.turnTo(1);
  history.open('watch', history.current);
  await app.idle();
  app.top.leave();
  history.askToDelete(history.current);
  await app.idle();
  expect([history.filter.value, history.page, history.shown.length]).toEqual(['sprint', 1, 2]);
  await history.confirmDelete(history.deleting.value);
  expect([history.shown.length, app.folder.list('replays').length]).toEqual([1, 12]);
});
