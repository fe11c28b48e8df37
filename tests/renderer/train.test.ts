import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { mirroredRows } from '../../shared/coach/blueprint';
import { writeFumen } from '../../shared/fumen';
import { LESSON_IDS } from '../../shared/train/lessons';
import { OPENERS } from '../../shared/train/openers';
import { THEMES } from '../../shared/train/themes';
import { sampleGame } from '../../tools/sample-games';
import { newFolder, openApp } from './support';

const careless = (seed = 1) =>
  sampleGame({ mode: 'ultra' }, { seed, pieces: 30, careless: (index) => index % 7 === 5 });
const start = (app, course) => app.open({ name: 'exercise', course, exit: 'train' });
const stateOf = ({ attempt }) => attempt.value.state;
const solutionOf = (exercise) => exercise.exercise.value.solve([], exercise.situation, new AbortController().signal);

async function withMistakes(replay = careless().toReplay()) {
  const app = await openApp();
  (await app.open({ name: 'replay', face: 'review', source: { played: replay } })).leave();
  return app;
}

test.each(LESSON_IDS)('the lesson on %s is done once its hints have been followed to the end', async (id) => {
  const app = await openApp();
  const lesson = await start(app, { type: 'lesson', id });
  while (app.screen === 'exercise') {
    expect([lesson.exercise.value.note(), app.stores.training.value.lessons[id]]).toEqual([
      expect.stringMatching(/\w/),
      undefined,
    ]);
    await app.solveByHints();
    expect(stateOf(lesson)).toBe('solved');
    await lesson.goOn();
  }
  await app.idle();
  expect(Object.keys(app.folder.json('training.json').lessons)).toEqual([id]);
});

test.each([{ mode: 'ultra' }, { mode: 'classic' }, { mode: 'sprint' }, { mode: 'dig', rows: 10 }])(
  'in $mode, following Hint solves every mistake, with no finesse fault',
  async (contest) => {
    const app = await withMistakes(
      sampleGame(contest, { seed: 2, pieces: 30, careless: (index) => index % 6 === 3 }).toReplay(),
    );
    app.stores.changeSettings({ coachLevel: 'advanced' });
    const exercise = await start(app, { type: 'mistakes' });
    expect(exercise.course.length).toBeGreaterThan(1);
    while (app.screen === 'exercise') {
      await app.solveByHints();
      expect([exercise.attempt.value.ruling.grade, exercise.session.recorder.stats.finesseFaults]).toEqual(['best', 0]);
      await exercise.goOn();
    }
  },
);

test('Hint never needs gravity to lower the piece, since the exercise has none', async () => {
  const app = await openApp();
  const careless = (index) => (index > 3 && index % 2 === 0) || index > 14;
  const played = sampleGame({ mode: 'ultra' }, { seed: 4, pieces: 60, careless }).toReplay();
  (await app.open({ name: 'replay', face: 'review', source: { played } })).review.tryAgain(17);
  await app.idle();
  await app.solveByHints();
  expect(stateOf(app.top)).toBe('solved');
});

test('a guided part is guided again after a retry, and its one piece cannot be held away', async () => {
  const app = await openApp();
  const lesson = await start(app, { type: 'lesson', id: 'spin' });
  app.tap('hard');
  await app.idle();
  lesson.retry();
  app.tap('hold');
  await app.solveByHints();
  expect(stateOf(lesson)).toBe('solved');
});

test('a hint after a wrong piece starts again, and still solves it', async () => {
  const app = await openApp();
  const lesson = await start(app, { type: 'lesson', id: 'quad' });
  await lesson.goOn();
  app.tap('hard');
  await app.idle();
  await app.solveByHints();
  expect(stateOf(lesson)).toBe('solved');
});

test('Next moves past a failed mistake, a solved one comes back mirrored, and one that was meant never does', async () => {
  const app = await withMistakes();
  const drills = app.stores.drills.value.open;
  const boardOf = ({ exercise }) => exercise.value.start.board;
  const first = await start(app, { type: 'mistakes' });
  const boards = [boardOf(first)];
  await app.place((await solutionOf(first)).slice(0, 1));
  await first.goOn();
  boards.push(boardOf(first));
  first.remove();
  await app.idle();
  while (app.screen === 'exercise') {
    boards.push(boardOf(first));
    await first.goOn();
  }
  expect(boards.toSorted()).toEqual(drills.map(({ scene }) => scene.layout.board).toSorted());

  const later = await openApp({ folder: app.folder, day: 2 });
  const second = await start(later, { type: 'mistakes' });
  expect([second.course.length, boardOf(second)]).toEqual([drills.length - 1, mirroredRows(boards[0])]);
  await later.solveByHints();
  expect(stateOf(second)).toBe('solved');
});

test('the drills of the first release are all due', async () => {
  const folder = newFolder();
  cpSync('tests/fixtures/stored-1', folder.path, { recursive: true });
  rmSync(join(folder.path, 'training.json'));
  const app = await openApp({ folder });
  expect(app.top.due).toEqual(folder.json('drills.json').open);
  await start(app, { type: 'mistakes' });
  await app.solveByHints();
  expect(stateOf(app.top)).toBe('solved');
});

test('a Classic piece can turn as soon as its exercise begins', async () => {
  const app = await openApp();
  for (const queue of ['IT', 'TT', 'LT', 'ST']) {
    const drill = {
      id: 'x',
      scene: {
        rules: 'classic',
        seed: 1,
        layout: { board: [], queue, drawn: 0, hold: null, combo: 0, backToBack: false },
      },
      goal: 'classic',
      incoming: 0,
    };
    await start(app, { type: 'retry', drill });
    app.tap('cw');
    expect(app.position.piece.rotation, queue).toBe(1);
  }
});

test.each(OPENERS.slice(0, 3))('$name is built, goes on to its pay-off, and its outline fades', async (opener) => {
  const app = await openApp();
  const exercise = await start(app, { type: 'opener', opener });
  const strengths = [];
  for (let round = 0; round < 7; round++) {
    strengths.push(exercise.exercise.value.guide([], exercise.situation)?.strength ?? 0);
    await app.place(await solutionOf(exercise));
    if (opener.payoff) await app.place(await solutionOf(exercise));
    expect(stateOf(exercise)).toBe('solved');
    await exercise.goOn();
  }
  expect(strengths).toEqual([3, 3, 2, 2, 1, 1, 0]);
});

test('a pasted fumen becomes an opener, which is lost at the first piece that blocks another', async () => {
  const app = await openApp();
  const train = await app.open({ name: 'train' });
  app.clipboard.text = writeFumen({ board: ['XXXX......'], queue: '', hold: null });
  await train.pasteOpener();
  expect(app.toasts).toEqual([expect.stringContaining('do not make whole pieces')]);
  app.clipboard.text = writeFumen({ board: ['IIII......', 'OO........', 'OO.......X'], queue: '', hold: null });
  await train.pasteOpener();
  await train.pasteOpener();
  expect(train.openers.value.slice(OPENERS.length).map(({ name }) => name)).toEqual(['My opener']);

  const rows = ['JJJ.......', 'OOJ.......', 'OOX.......'];
  const exercise = await start(app, { type: 'shape', shape: { rows } });
  const [, roof] = await solutionOf(exercise);
  const turn = { played: roof };
  expect((await exercise.exercise.value.judge([turn])).why[0]()).toMatch(/That piece fits, but the rest/);
  exercise.leave();
  train.removeOpener();
  await app.idle();
  expect((await (await openApp({ folder: app.folder })).open({ name: 'train' })).openers.value).toEqual(OPENERS);
});

test.each(THEMES)('a %s puzzle raises the rating once, and its solution plays itself out', async (theme) => {
  const app = await openApp();
  const rating = () => app.stores.training.value.puzzles[theme].rating;
  const puzzle = await start(app, { type: 'puzzles', theme });
  for (let attempt = 0; attempt < 2; attempt++) {
    puzzle.retry();
    await app.place(await solutionOf(puzzle));
    expect([stateOf(puzzle), rating()]).toEqual(['solved', 830]);
  }
  await puzzle.goOn();
  await puzzle.showSolution();
  app.clock.pass(60_000);
  expect([stateOf(puzzle), puzzle.played.value.length, rating() < 830]).toEqual([
    'shown',
    puzzle.exercise.value.limit,
    true,
  ]);
});

test('games are reviewed for Progress only while it is open, and its commonest mistake can be trained', async () => {
  const app = await openApp();
  for (const seed of [1, 2]) app.folder.addReplay(careless(seed));
  const ask = vi.spyOn(app.workers, 'ask');
  app.router.push({ name: 'progress' });
  await expect.poll(() => ask.mock.calls.length, { interval: 1, timeout: 20_000 }).toBeGreaterThan(3);
  app.top.leave();
  ask.mockClear();
  await app.idle();
  expect([ask.mock.calls, app.folder.list('reviews')]).toEqual([[], []]);

  const progress = await app.open({ name: 'progress' });
  await expect.poll(() => Object.keys(progress.summaries.value), { timeout: 60_000 }).toHaveLength(2);
  expect(progress.topics.value.map(({ topic }) => topic)).toContain('holes');
  progress.train('holes');
  await app.idle();
  expect(app.top.exercise.value.oldMove).toHaveLength(4);
});
