import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { placePlayer } from '../../renderer/services/placing';
import { courseFor } from '../../renderer/services/remedies';
import { shownSkills } from '../../renderer/services/skills';
import { loadSummaries } from '../../renderer/services/summaries';
import { MISTAKES_A_DAY } from '../../renderer/services/today';
import { mirroredRows } from '../../shared/diagram/rows';
import { layoutOf } from '../../shared/engine/position';
import { writeFumen } from '../../shared/fumen';
import { OPENERS } from '../../shared/openers';
import { withEntry } from '../../shared/records/training';
import { allows } from '../../shared/train/build';
import { improvementOn } from '../../shared/train/improvement';
import { LESSON_IDS } from '../../shared/train/path';
import { standingOf } from '../../shared/train/placing';
import { FIRST_RATING, THEMES } from '../../shared/train/themes';
import { sampleGame } from '../../tools/sample-games';
import { scene } from '../support';
import { newFolder, openApp } from './support';

const careless = (seed = 1) => sampleGame({ mode: 'ultra' }, { seed, pieces: 30, errs: (index) => index % 6 === 3 });
const start = (app, course) => app.open({ name: 'exercise', course, exit: 'train' });
const stateOf = ({ attempt }) => attempt.value.state;
const solutionOf = (exercise) => exercise.exercise.value.solve([], exercise.situation, new AbortController().signal);

async function withMistakes(replay = careless().toReplay()) {
  const app = await openApp();
  (await app.review(replay)).leave();
  return app;
}

test.each(LESSON_IDS)('the lesson on %s is done once its hints have been followed to the end', async (id) => {
  const app = await openApp();
  const lesson = await start(app, { type: 'lesson', id });
  while (stateOf(lesson) !== 'tallied') {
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
      sampleGame(contest, { seed: 2, pieces: 30, errs: (index) => index % 6 === 3 }).toReplay(),
    );
    app.stores.changeSettings({ coachLevel: 'advanced' });
    const exercise = await start(app, { type: 'mistakes' });
    expect(exercise.course.length).toBeGreaterThan(1);
    while (stateOf(exercise) !== 'tallied') {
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
  expect(drills).toHaveLength(4);
  const boardOf = ({ exercise }) => exercise.value.start.board;
  const first = await start(app, { type: 'mistakes' });
  const boards = [boardOf(first)];
  await app.place((await solutionOf(first)).slice(0, 1));
  await first.goOn();
  boards.push(boardOf(first));
  first.remove();
  await app.idle();
  while (stateOf(first) !== 'tallied') {
    boards.push(boardOf(first));
    await first.goOn();
  }
  expect(new Set(boards.map(String)).size).toBe(MISTAKES_A_DAY);
  expect(drills.map(({ scene }) => scene.layout.board)).toEqual(expect.arrayContaining(boards));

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
  expect((await app.open({ name: 'train' })).due).toEqual(folder.json('drills.json').open);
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

async function buildWhole(app, exercise) {
  let stages = 0;
  for (; stateOf(exercise) === 'trying'; stages++) await app.place(await solutionOf(exercise));
  return stages;
}

test.each([
  ['TKI', 1],
  ['DT Cannon', 3],
  ['PCO', 2],
  ['Honey Cup', 5],
  ['SDPC', 4],
  ['Grace System', 2],
  ['DPC', 2],
])('%s goes on to its pay-off, and its outline fades', async (name, stages) => {
  const app = await openApp();
  const exercise = await start(app, { type: 'opener', name });
  const strengths = [];
  for (let round = 0; round < 7; round++) {
    if (stateOf(exercise) === 'tallied') await exercise.goOn();
    await app.idle();
    strengths.push(exercise.guide.value?.strength ?? 0);
    expect([await buildWhole(app, exercise), stateOf(exercise)]).toEqual([stages, 'solved']);
    await exercise.goOn();
  }
  expect(strengths).toEqual([3, 3, 2, 2, 1, 1, 0]);
});

test('misplaced pieces are taken back, the build goes on, and it counts as built with a slip', async () => {
  const app = await openApp();
  const exercise = await start(app, { type: 'opener', name: 'TKI' });
  await app.place((await solutionOf(exercise)).slice(0, 2));
  const before = layoutOf(app.position);
  app.tap('hard hard');
  await app.idle();
  expect([layoutOf(app.position), stateOf(exercise), exercise.slip.value()]).toEqual([
    before,
    'trying',
    expect.stringContaining('Taken back'),
  ]);
  await app.place(await exercise.exercise.value.solve(exercise.played.value));
  expect([stateOf(exercise), app.stores.training.value.openers['TKI (Fonzie)']]).toMatchObject([
    'solved',
    { tries: 1, built: 1, skill: 0 },
  ]);
});

test('the bag drill takes only the openers that its bag allows', async () => {
  const app = await openApp();
  const { quiz } = await app.open({ name: 'train' });
  const allowed = () => OPENERS.slice(0, 3).map((opener) => allows(opener, quiz.question.value.queue));
  await quiz.deal();
  quiz.answer(allowed());
  expect(quiz.isRight.value).toBe(true);
  await quiz.deal();
  expect(quiz.isRight.value).toBeUndefined();
  quiz.answer(allowed().map((is, index) => (index === 1 ? !is : is)));
  expect(quiz.isRight.value).toBe(false);
});

test('a pasted fumen becomes an opener once, and can be removed', async () => {
  const app = await openApp();
  const train = await app.open({ name: 'train' });
  app.clipboard.text = writeFumen({ board: ['XXXX......'], queue: '', hold: null });
  await train.pasteOpener();
  expect(app.toasts).toEqual([expect.stringContaining('do not make whole pieces')]);
  app.clipboard.text = 'v115@zgRpHeRpzhReRpDezhRpNeAgH';
  await train.pasteOpener();
  await train.pasteOpener();
  expect(train.shelf.openers.value.slice(OPENERS.length)).toMatchObject([{ name: 'My opener', shapes: { length: 2 } }]);

  const exercise = await start(app, { type: 'shape', rows: ['JJJ.......', 'OOJ.......', 'OOX.......'] });
  const [, roof] = await solutionOf(exercise);
  expect((await exercise.exercise.value.judge([{ played: roof }])).why[0]()).toMatch(/that piece fits, but the rest/);
  exercise.leave();
  train.shelf.remove();
  await app.idle();
  expect((await (await openApp({ folder: app.folder })).open({ name: 'train' })).shelf.openers.value).toEqual(OPENERS);
});

test('a first day leads from a lesson through puzzles to a game, and the next day goes on from there', async () => {
  const app = await withMistakes();
  const left = ({ tasks }) => tasks.filter(({ isDone }) => !isDone).map(({ label }) => label);
  const home = app.top;
  expect([home.isNewcomer, left(home)]).toEqual([true, ['Learn: Stack flat', 'Solve a few puzzles']]);
  home.startTask(home.tasks[0]);
  const [titles, endings] = [[], []];
  for (await app.idle(); app.screen === 'exercise'; await app.idle()) {
    const set = app.top;
    titles.push(set.course.title());
    for (; stateOf(set) !== 'tallied'; await set.goOn())
      await app.place((await solutionOf(set)).slice(0, set.exercise.value.limit));
    endings.push(set.attempt.value.endsDayAt !== undefined);
    set.onward[0].accept();
  }
  expect([titles, app.screen, left(home)]).toEqual([['Stack flat', 'Your mistakes', 'Stacking'], 'play', []]);
  expect(endings).toEqual([false, false, true]);
  expect(improvementOn(app.clock.date(), app.stores.training.value)).toMatchObject({
    type: 'rating',
    theme: 'stacking',
    from: FIRST_RATING,
  });
  await app.shutDown();
  const later = await openApp({ folder: app.folder, day: 9 });
  await later.idle();
  expect(left(later.top)).toEqual([
    'Learn: Avoid holes',
    expect.stringMatching(/^Go through [1-3] /),
    'Solve a few puzzles',
  ]);
});

test('a T-spin that was passed over in a game comes back once, as a puzzle', async () => {
  const board = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];
  const game = scene({ board, queue: 'TIOSZJL', gravity: false });
  game.tap(100, 'right right right right hard');
  const app = await withMistakes(game.recorder.toReplay());
  app.stores.changeTraining((training) =>
    withEntry(training, 'puzzles', 't-spin', { rating: 1200, tries: 9, solved: 9 }),
  );
  const secondBoard = async () => {
    const puzzles = await start(app, { type: 'puzzles', theme: 't-spin' });
    await puzzles.goOn();
    await app.place(await solutionOf(puzzles));
    return puzzles.exercise.value.start.board;
  };
  expect(await secondBoard()).toEqual(board);
  expect(await secondBoard()).not.toEqual(board);
});

test.each(THEMES)('a %s puzzle raises the rating once, and its solution plays itself out', async (theme) => {
  const app = await openApp();
  const rating = () => app.stores.training.value.puzzles[theme].rating;
  const puzzle = await start(app, { type: 'puzzles', theme });
  const ratings = [];
  for (let attempt = 0; attempt < 2; attempt++) {
    puzzle.retry();
    await app.place(await solutionOf(puzzle));
    expect(stateOf(puzzle)).toBe('solved');
    ratings.push(rating());
  }
  expect([ratings[0] >= FIRST_RATING + 180, ratings[1]]).toEqual([true, ratings[0]]);
  await puzzle.goOn();
  await puzzle.showSolution();
  expect(puzzle.shownKeys.value.at(-1)).toBe('hard');
  app.clock.pass(60_000);
  expect([stateOf(puzzle), puzzle.played.value.length, rating() < ratings[0]]).toEqual([
    'shown',
    puzzle.exercise.value.limit,
    true,
  ]);
});

test('games are reviewed for the report only while it is open, and its commonest mistake can be trained', async () => {
  const app = await openApp();
  for (const seed of [1, 2])
    app.folder.addReplay(sampleGame({ mode: 'ultra' }, { seed, msPerPiece: 4000, errs: (index) => index % 6 === 3 }));
  const asking = app.workers.ask.bind(app.workers);
  const ask = vi.spyOn(app.workers, 'ask');
  await new Promise((begun) => {
    ask.mockImplementation((...job) => {
      begun();
      return asking(...job);
    });
    app.router.push({ name: 'games' });
  });
  app.top.leave();
  ask.mockClear();
  await app.idle();
  expect([ask.mock.calls, await loadSummaries(app.services)]).toEqual([[], {}]);

  const { report, summaries } = await app.open({ name: 'games' });
  await expect.poll(() => Object.keys(summaries.value), { timeout: 60_000 }).toHaveLength(2);
  expect(report.findings.value.at(-1).trains).toBe('holes');
  report.train('holes');
  await app.idle();
  expect(app.top.exercise.value.help.oldMove).toHaveLength(4);
});

test('a failed try goes back to the piece at fault, goes on from there, and its lesson comes back first', async () => {
  const app = await openApp();
  const lesson = await start(app, { type: 'lesson', id: 'quad' });
  await lesson.goOn();
  await app.place((await solutionOf(lesson)).slice(0, 1));
  const before = layoutOf(app.position);
  app.tap('hard hard');
  await app.idle();
  const { turningPoint, why } = lesson.attempt.value.ruling;
  expect([layoutOf(app.position), turningPoint.kept, why[0]()]).toEqual([
    before,
    1,
    'After piece 2, the J, it could no longer be done.',
  ]);
  lesson.resume();
  await app.solveByHints();
  expect(stateOf(lesson)).toBe('solved');
  await lesson.goOn();
  await app.shutDown();

  const later = await openApp({ folder: app.folder, day: 2 });
  expect(later.top.tasks[0].label).toBe('Once more: Quad');
  const again = await start(later, { type: 'lesson', id: 'quad' });
  for (; stateOf(again) !== 'tallied'; await again.goOn()) await later.place(await solutionOf(again));
  expect(again.onward.at(-1).label).toBe('Learn: 9-0 stacking');
});

test('solving a mistake says what the old move did', async () => {
  const app = await withMistakes();
  const exercise = await start(app, { type: 'mistakes' });
  await app.solveByHints();
  expect(exercise.attempt.value.ruling.why[0]()).toMatch(/^Your old move: \w/);
});

test('a habit trains the mistakes of games with its goal alone', async () => {
  const app = await withMistakes();
  expect(['score', 'attack'].map((goal) => courseFor(app.services, 'holes', goal).type)).toEqual([
    'mistakes',
    'puzzles',
  ]);
});

test('a clean build is timed over all its stages, and the best time is kept', async () => {
  const app = await openApp();
  const exercise = await start(app, { type: 'opener', name: 'PCO' });
  const bests = [];
  for (const ms of [60_000, 20_000, 40_000]) {
    while (stateOf(exercise) === 'trying') {
      app.clock.pass(ms);
      await app.place(await solutionOf(exercise));
    }
    bests.push(Math.floor(app.stores.training.value.openers['PCO (I held)'].bestMs / 20_000));
    await exercise.goOn();
  }
  expect(bests).toEqual([6, 2, 2]);
});

test('games place the player: a spinner skips the basics, and Classic alone shows no skill', async () => {
  const [strong, plain] = [await openApp(), await openApp()];
  strong.folder.addReplay(sampleGame({ mode: 'ultra' }, { seed: 1, pieces: 220, msPerPiece: 400 }));
  plain.folder.addReplay(sampleGame({ mode: 'classic' }, { seed: 1, pieces: 40 }));
  const labels = [];
  for (const app of [strong, plain]) {
    await app.stores.history.reload();
    await placePlayer(app.services);
    labels.push(app.top.tasks[0].label);
  }
  expect(labels).toEqual(['Learn: Back-to-back', 'Learn: Stack flat']);
  expect(await shownSkills(plain.services)).toEqual({ hold: false, tuck: false, spin: false });
  expect((await start(strong, { type: 'puzzles', theme: 'stacking' })).exercise.value.limit).toBeGreaterThan(2);
  expect(standingOf([{ pieces: 1500, hold: 400, tuck: 60, spin: 50 }], 12_000)).toEqual({
    step: 'triple',
    puzzleRating: 1550,
  });
});
