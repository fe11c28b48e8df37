import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFumen } from '../../shared/fumen';
import { lineOf, nodesUnder, rootOf } from '../../shared/modes/tree';
import { parseStudy } from '../../shared/records/study';
import { Timeline } from '../../shared/replay/timeline';
import { openApp } from './support';

const FIXTURES = join(import.meta.dirname, '..', 'fixtures');

async function openBoard(more = {}) {
  const app = await openApp({ options: { mode: 'practice', seed: 1 }, ...more });
  await app.top.toggleBoard();
  return Object.assign(app, { key: (control) => app.top.press({ control, time: 0, repeat: false }) });
}
const columnsOf = (nodes) => nodes.map(({ played }) => played.piece.x);
const size = (board) => nodesUnder(rootOf(board.tree.value)).length - 1;
const studies = async (app) => (await app.library.listReplays()).studies;

test('playing something else makes a variation, and the same move again makes none', async () => {
  const app = await openBoard();
  const board = app.top.board.value;
  app.tap('hard hard');
  const main = app.top.layout;
  app.top.useTool('undo');
  app.top.useTool('undo');
  app.tap('left hard');
  app.top.useTool('undo');
  app.tap('hard');
  app.top.useTool('redo');
  expect([size(board), board.tree.value.depth]).toEqual([3, 1]);
  app.key('End');
  expect(app.top.layout).toEqual(main);

  app.key('Slash');
  const [x] = columnsOf([board.tree.value.node]);
  app.key('KeyU');
  expect(columnsOf(rootOf(board.tree.value).children)).toEqual([x, x + 1]);
  app.key('Slash');
  app.key('Delete');
  expect(app.offer).toBe('deleted 2 moves');
  expect([size(board), board.tree.value.depth, app.top.session.isPlaying]).toEqual([1, 0, true]);
  app.key('Period');
  expect(new Timeline(app.top.session.recorder.toReplay()).replay.result.board).toEqual(app.top.layout.board);
});

test('a Practice that is continued has its variations', async () => {
  const app = await openBoard();
  app.tap('hard');
  app.key('Comma');
  app.tap('left hard');
  await app.shutDown();
  const next = await openApp({ folder: app.folder });
  next.top.start('practice');
  expect(rootOf(next.top.tree.value).children).toHaveLength(2);
});

test.each(['classic', 'modern', 'league'])(
  'the coach has three lines under %s, and grades each as it said',
  async (rules) => {
    const app = await openApp();
    const contest = { mode: 'practice', rules, gravity: false };
    const practice = await app.open({ name: 'practice', game: { contest, seed: 5 }, exit: 'home' });
    const row = rules === 'classic' ? 'XXX.XXXXX' : 'XXX.XXXXXX';
    practice.edit({ board: [row, row], garbage: rules === 'classic' ? undefined : [{ rows: 3, hole: 2 }] });
    if (rules === 'classic') app.tap('soft soft');
    await practice.toggleBoard();
    const board = practice.board.value;
    expect(board.coach.lines.value).toBeNull();
    board.switchCoach();
    await app.idle();
    const lines = board.coach.lines.value;
    expect(lines.map(({ steps }) => steps[0].before.incoming)).toEqual(Array(3).fill(rules === 'classic' ? 0 : 3));
    for (const { placements, loss } of lines) {
      await app.place(placements.slice(0, 1));
      expect(board.coach.verdictOn(board.tree.value.node).loss).toBeCloseTo(loss);
      board.go(-1);
      if (rules === 'classic') app.tap('soft soft');
    }
    expect([size(board), lines[0].loss]).toEqual([4, 0]);
  },
);

test('a fault gets its reason, and its grounds and any two variations go on the two boards', async () => {
  const app = await openBoard({ settings: { liveCoach: true } });
  const board = app.top.board.value;
  app.top.edit({ board: Array(4).fill('XXXX.XXXXX'), queue: 'OSZJLT' });
  app.tap('hard');
  await app.idle();
  expect(board.coach.verdictOn(board.tree.value.node).reasons[0]).toEqual({ type: 'buries', cells: 4 });
  app.key('KeyF');
  expect([board.dialog.value.offer.says, app.top.session.isPlaying]).toEqual(['Buries four cells', false]);
  expect(board.dialog.value.shown.value.steps.map(({ length }) => length >= 3)).toEqual([true, true]);
  board.closeDialog();

  app.key('Comma');
  app.tap('left left left hard hard');
  app.key('Comma');
  app.tap('right right hard');
  app.key('KeyD');
  const comparison = board.dialog.value;
  const kinds = () =>
    comparison.shown.value.steps.map((steps) => steps.map(({ placement }) => placement.piece.kind).join(''));
  expect([comparison.offer.names.length, kinds()]).toEqual([3, ['O', 'OS']]);
  comparison.choose(0, 1);
  expect(kinds()).toEqual(['S', 'S']);
});

test('a study is saved as it changes, and is opened, renamed and deleted in the History', async () => {
  const app = await openBoard();
  const note = '<b>屋根</b> 👍🏽\n"first"';
  app.tap('hard');
  await app.top.board.value.keep('研究 1');
  await app.top.board.value.setNote(note);
  app.key('Comma');
  app.tap('left hard');
  await app.shutDown();
  expect(app.games.saved.value).toEqual([]);

  const next = await openApp({ folder: app.folder });
  const history = await next.openGames('history');
  expect(history.items.value).toMatchObject([{ name: '研究 1', moves: 2 }]);
  await history.rename(history.current, 'TKI');
  history.open('watch', history.current);
  await next.idle();
  const board = next.top.board.value;
  expect([board.name, board.tree.value.index]).toEqual(['TKI', 1]);
  board.nextVariation();
  expect(board.tree.value.node.note).toBe(note);
  next.tap('hard restart');
  expect([size(board), board.tree.value.depth]).toEqual([3, 0]);
  next.top.press({ control: 'Escape' });
  await next.idle();
  expect([next.screen, history.items.value]).toMatchObject(['games', [{ name: 'TKI', moves: 3 }]]);
  await history.delete(history.current);
  expect([history.items.value, app.folder.list('studies')]).toEqual([[], []]);
});

test('a study that another program has changed is kept beside ours, and a refused one is held', async () => {
  const app = await openBoard();
  await app.top.board.value.setNote('ours');
  const [{ file }] = await studies(app);
  const path = join(app.folder.path, 'studies', file);
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), name: 'From the laptop' }));
  app.tap('hard');
  await app.idle();
  expect((await studies(app)).map(({ moves }) => moves).sort()).toEqual([0, 1]);

  const blocked = await openBoard();
  writeFileSync(join(blocked.folder.path, 'studies'), '');
  await blocked.top.board.value.keep('Held');
  expect([await studies(blocked), blocked.library.losses()]).toMatchObject([[{ name: 'Held' }], [{ what: 'studies' }]]);
  expect([blocked.toasts.length, blocked.games.saved.value.length]).toEqual([1, 1]);
});

test('version 1 of a study opens, and a spoilt one is refused by its cause', () => {
  const text = readFileSync(join(FIXTURES, 'study-1/board.study'), 'utf8');
  expect(parseStudy(text).tree.moves.map(({ parent, note }) => [parent, note])).toEqual([
    [-1, undefined],
    [0, '屋根'],
    [1, undefined],
    [0, undefined],
  ]);
  const changed = (change) => () => {
    const study = JSON.parse(text);
    change(study);
    parseStudy(JSON.stringify(study));
  };
  expect(() => parseStudy(text.slice(0, 300))).toThrow('cut off');
  expect(changed((study) => study.version++)).toThrow('newer');
  expect(changed(({ tree }) => (tree.moves[1].parent = 2))).toThrow('altered');
  expect(changed(({ tree }) => (tree.moves[1].played.piece.x = 30))).toThrow('altered');
  expect(changed(({ tree }) => (tree.at = 4))).toThrow('altered');
});

test('a line goes through a fumen with its notes and grades, and Esc leads back', async () => {
  const app = await openBoard({ settings: { liveCoach: true } });
  const practice = app.top;
  const board = practice.board.value;
  await board.setNote('#Q= is no quiz here');
  app.tap('hold hard');
  await board.setNote('[best] 第一步; "a" 😀');
  app.tap('left left hard');
  practice.addGarbage();
  await board.setNote('rows');
  app.tap('right hard');
  await board.copier.copy('line');
  const describe = ({ tree, coach }) =>
    lineOf(tree.value).map(({ node }) => [
      node.note,
      coach.gradeOf(node),
      node.played?.piece.kind,
      node.start.hold,
      node.start.piece.kind,
      node.start.board.join(''),
    ]);
  const copied = describe(board);
  expect(copied.map(([, grade]) => grade !== undefined)).toEqual([false, true, true, false, true]);

  app.stores.changeSettings({ liveCoach: false });
  await practice.analyseFumen(readFumen(app.clipboard.text));
  await app.idle();
  expect(describe(app.top.board.value)).toEqual(copied);
  app.top.press({ control: 'Escape' });
  expect(app.top).toBe(practice);
});

test('Review opens a piece with the real game as its main line, which the same move follows', async () => {
  const app = await openApp();
  const text = readFileSync(join(FIXTURES, 'replay-1/versus.fangkuai'), 'utf8');
  const { review } = await app.open({ name: 'replay', face: 'review', source: { played: JSON.parse(text) } });
  const { turns, steps } = review.grading.record;
  const index = steps.findIndex(({ risen }) => risen > 0) - 1;
  review.analyse(index);
  await app.idle();
  const board = app.top.board.value;
  expect([board.isCoachOn.value, app.top.layout.board]).toEqual([true, turns[index].situation.board]);
  const moves = size(board);
  await app.place([turns[index].played]);
  expect([size(board), app.top.layout.board]).toEqual([moves, turns[index + 1].situation.board]);
  app.top.press({ control: 'Escape' });
  expect(app.top.review).toBe(review);
});

test('an exercise opens its attempt, and V reviews the line so far', async () => {
  const app = await openApp();
  const exercise = await app.open({ name: 'exercise', course: { type: 'puzzles', theme: 't-spin' }, exit: 'train' });
  while (exercise.attempt.value.state === 'trying') {
    app.tap('hard');
    await app.idle();
  }
  exercise.analyse();
  await app.idle();
  const { depth } = app.top.tree.value;
  expect(depth).toBe(exercise.played.value.length);
  app.tap('hard hard');
  app.top.useTool('undo');
  app.top.press({ control: 'KeyV' });
  await app.idle();
  expect([app.top.review.grading.done.value, app.folder.list('reviews')]).toEqual([depth + 1, []]);
  app.top.review.leave();
  app.top.press({ control: 'Escape' });
  expect([app.top, exercise.attempt.value.state]).toEqual([exercise, 'failed']);
});

test('any position joins the exercises, also one that was taken out', async () => {
  const app = await openBoard();
  app.tap('hard');
  const { board } = app.top.layout;
  for (let round = 0; round < 2; round++) {
    app.key('KeyT');
    const exercise = await app.open({ name: 'exercise', course: { type: 'mistakes' }, exit: 'train' });
    expect([exercise.course.length, exercise.exercise.value.start.board]).toEqual([1, board]);
    exercise.remove();
  }
  expect(app.scheduled).toEqual([]);
});

test('a Practice that was stepped back to its start is kept as a replay when another begins', async () => {
  const app = await openBoard();
  app.playWell(12);
  app.key('Home');
  app.top.leave();
  app.top.play('practice');
  await app.idle();
  expect([app.offer, app.folder.replays().length]).toEqual([expect.stringContaining('Practice'), 1]);
});
