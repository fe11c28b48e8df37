import { expect, test, vi } from 'vitest';
import { pasteGame } from '../../renderer/services/paste';
import { incomingFile } from '../../renderer/services/routes';
import { readFumen } from '../../shared/fumen';
import { formatReplay } from '../../shared/replay/format';
import { sampleGame } from '../../tools/sample-games';
import { openApp } from './support';

const careless = sampleGame({ mode: 'ultra' }, { pieces: 60, errs: (index) => index % 4 === 3 }).toReplay();
const own = (face) => ({ name: 'replay', face, source: { played: careless } });

test('however often the viewer and the review are swapped, two steps back leave them', async () => {
  const app = await openApp();
  const replay = await app.open(own('watch'));
  for (let swap = 0; swap < 2; swap++) {
    await replay.openReview();
    replay.review.watch();
  }
  replay.leave();
  expect(replay.face.value).toBe('review');
  replay.leave();
  expect(app.screen).toBe('home');
});

test('the viewer keeps its place through Play from here, also when the review opened it', async () => {
  const app = await openApp();
  const replay = await app.open(own('review'));
  replay.review.watch();
  replay.projector.seek(4100);
  await replay.playFromHere();
  await app.idle();
  expect([app.screen, app.top.exit]).toEqual(['board', 'replay']);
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
  const { grading } = await (await app.open(own('watch'))).prepareReview();
  await app.top.openReview();
  do {
    grading.start();
    const from = grading.done.value;
    while (grading.running.value && grading.done.value < from + 8) await new Promise(setImmediate);
    grading.stop();
  } while (grading.done.value < grading.record.turns.length);
  expect(app.stores.drills.value).toEqual(straight.stores.drills.value);
});

test('an imported game gives no drills, even if it could not be stored', async () => {
  const app = await openApp();
  app.folder.write('replays', 'a file where the folder should be');
  const incoming = incomingFile({ name: 'friend.fangkuai', text: formatReplay(careless) });
  const { review } = await app.open({ name: 'replay', face: 'review', source: { incoming } });
  expect([review.worst.value.length > 0, app.stores.drills.value.open]).toEqual([true, []]);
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

test('the history keeps its filter and page under a replay', async () => {
  const app = await openApp();
  for (let seed = 0; seed < 15; seed++) app.folder.addReplay(sampleGame({ mode: 'sprint' }, { seed, pieces: 1 }));
  app.folder.addReplay(sampleGame({ mode: 'ultra' }, { pieces: 1 }));
  const history = await app.openGames('history');
  history.setFilter('sprint');
  history.turnTo(1);
  history.open('watch', history.current);
  await app.idle();
  app.top.leave();
  await app.idle();
  expect([history.filter.value, history.page, history.shown.length]).toEqual(['sprint', 1, 2]);
  await history.delete(history.current);
  expect([history.shown.length, app.folder.list('replays').length]).toEqual([1, 15]);
});

test('a finished review is kept, and made again by another coach or if its file is damaged', async () => {
  const first = await openApp();
  const { verdicts, record } = (await first.open(own('review'))).review.grading;
  const pieces = record.turns.length;
  const jobsToReopen = async (coachVersion) => {
    const app = await openApp({ folder: first.folder, coachVersion });
    const ask = vi.spyOn(app.workers, 'ask');
    expect((await app.open(own('review'))).review.grading.verdicts.value).toEqual(verdicts.value);
    return ask.mock.calls.flatMap(([job, [questions]]) => (job === 'suspects' ? questions : [])).length;
  };
  expect([await jobsToReopen('1'), await jobsToReopen('2'), await jobsToReopen('2')]).toEqual([0, pieces, 0]);
  const file = `reviews/${first.folder.list('reviews')[0]}`;
  first.folder.write(file, first.folder.text(file).replace('"blunder"', '"mistake"'));
  expect(await jobsToReopen('2')).toBe(pieces);
});

test('both lines play out piece by piece, and a reason marks its cells', async () => {
  const app = await openApp();
  const { review } = await app.open(own('review'));
  const { steps } = review.grading.record;
  expect(review.yours.value[1]).toBe(steps[review.selected.value + 1]);
  const { mark, reasons } = review.verdict.value;
  expect(reasons).toEqual([{ type: 'buries', cells: mark.cells.length }]);
  review.player.toggle();
  app.clock.pass(30_000);
  expect([review.player.step.value, review.player.playing.value]).toEqual([review.better.value.length - 1, false]);
});

test('a game that was copied as a fumen is reviewed with the same grades', async () => {
  const app = await openApp();
  const played = sampleGame(
    { mode: 'practice', rules: 'modern', gravity: false },
    { seed: 2, pieces: 30, errs: (index) => index === 9 },
  );
  const replay = await app.open({ name: 'replay', face: 'review', source: { played: played.toReplay() } });
  await replay.review.copier.copy('better');
  expect(readFumen(app.clipboard.text).count).toBe(replay.review.better.value.length);
  await replay.copier.copy('game');
  pasteGame(app.services);
  await app.idle();
  const pasted = app.top.review;
  const isMistake = (verdict) => verdict?.loss >= 1;
  expect(pasted.grading.verdicts.value.map(isMistake)).toEqual(replay.review.verdicts.value.map(isMistake));
  expect(pasted.worst.value[0]).toBe(9);
  expect((await app.openGames('history')).shown).toMatchObject([{ source: 'fumen' }]);
});

test('an accuracy stays in the history under a new coach, until the report has replaced it', async () => {
  const first = await openApp();
  first.folder.write(`replays/${careless.id}.fangkuai`, formatReplay(careless));
  await first.open(own('review'));
  const app = await openApp({ folder: first.folder, coachVersion: '2' });
  const summaries = async (tab) => Object.values((await app.open({ name: 'games', tab })).summaries.value);
  expect(await summaries('history')).toMatchObject([
    { coach: expect.stringMatching(/^1-/), accuracy: first.top.review.grading.summary.accuracy },
  ]);
  expect(await summaries('report')).toMatchObject([{ coach: expect.stringMatching(/^2-/) }]);
});
