import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pasteGame } from '../../renderer/services/paste';
import { incomingFile, routeForFiles } from '../../renderer/services/routes';
import { readFumen } from '../../shared/fumen';
import { MAX_TREE_MOVES } from '../../shared/modes/stored-tree';
import { lineOf, nodesUnder, rootOf } from '../../shared/modes/tree';
import { formatStudy, parseStudy } from '../../shared/records/study';
import { sampleGame } from '../../tools/sample-games';
import { tetrioFile } from '../../tools/sample-imports';
import { sampleStudy } from '../../tools/sample-records';
import { newFolder, openApp } from './support';

const FIXTURE = readFileSync('tests/fixtures/study-1/board.study', 'utf8');
const sprint = (seed = 1) => sampleGame({ mode: 'sprint' }, { seed, pieces: 12 }).toReplay();
const key = (app, control) => app.top.press({ control, time: 0, repeat: false });
const nodesOf = (app) => nodesUnder(rootOf(app.top.tree.value)).map(({ node }) => node);
const stored = ({ folder }) => folder.list('studies').map((file) => parseStudy(folder.text(`studies/${file}`)));
const drop = (app, text, name = 'a.study') => app.open(routeForFiles([incomingFile({ name, text })]));

async function analyse(app, review, index) {
  review.analyse(index);
  await app.idle();
  return app.top.board.value;
}

async function withStudy(text, folder = newFolder()) {
  folder.write('studies/a.study', text);
  const app = await openApp({ folder });
  await app.open({ name: 'board', source: { study: 'a.study' }, exit: 'games' });
  return app;
}

test('a board ends no Practice, and one that is only looked at leaves nothing', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  app.top.edit({ board: ['XXXX......'] });
  app.top.leave();
  await analyse(app, await app.review(sprint()), 4);
  for (const control of ['Comma', 'End', 'Escape']) key(app, control);
  await app.shutDown();
  app.top.start('practice');
  expect([app.top.layout.board, app.games.saved.value.length, stored(app)]).toEqual([['XXXX......'], 1, []]);
});

test.each([
  ['played on', (app) => app.tap('left left left left hard')],
  ['painted', (app) => app.top.edit({ board: ['X.........'] })],
])('a board that was %s is found again from any moment of its round, also after a kill', async (_, change) => {
  const app = await openApp();
  const review = await app.review(sprint());
  await analyse(app, review, 4);
  change(app);
  key(app, 'KeyB');
  app.tap('restart');
  expect([nodesOf(app).length, app.top.tree.value.depth]).toEqual([14, 4]);
  await app.idle();

  const next = await openApp({ folder: app.folder });
  const again = await next.review(sprint());
  for (const index of [4, 9]) {
    const { tree } = await analyse(next, again, index);
    expect([nodesOf(next).length, tree.value.depth]).toEqual([14, index]);
    expect(next.top.layout.board).toEqual(again.grading.record.turns[index].situation.board);
    key(next, 'Escape');
  }
  expect([stored(next), next.games.saved.value]).toMatchObject([[{ isDraft: true }], []]);
});

test('a moment that was deleted from its board opens all the same', async () => {
  const app = await openApp();
  const review = await app.review(sprint());
  await analyse(app, review, 4);
  key(app, 'Delete');
  key(app, 'Escape');
  for (const each of [app, await openApp({ folder: app.folder })]) {
    const { tree } = await analyse(each, each === app ? review : await each.review(sprint()), 9);
    expect(tree.value.depth).toBe(9);
  }
});

test('in Practice, R keeps the variations of a board whose panel is hidden', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  await app.top.toggleBoard();
  app.tap('hard');
  key(app, 'Comma');
  app.tap('left hard');
  await app.top.toggleBoard();
  app.tap('restart');
  expect([nodesOf(app).length, app.top.tree.value.depth]).toEqual([3, 0]);
});

test('a painted Practice is kept when another begins, and Play from here opens its whole tree', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  app.top.edit({ board: ['XXXX......'] });
  for (const keys of ['hard hard', 'left hard']) {
    app.clock.pass(100);
    app.tap(keys);
    app.top.useTool('undo');
  }
  const shape = () => nodesUnder(rootOf(app.top.tree.value)).map(({ parent, node }) => [parent, node.played]);
  const before = shape();
  app.tap('restart');
  const history = await app.openGames('history');
  history.open('watch', history.current);
  await app.idle();
  await app.top.playFromHere();
  await app.idle();
  expect([shape(), app.top.tree.value.depth]).toEqual([before, 1]);
});

test('the History lists the three latest boards, and the rest among the studies', async () => {
  const app = await openApp();
  for (let seed = 0; seed < 5; seed++) {
    const board = await analyse(app, await app.review(sprint(seed)), 0);
    app.top.edit({ board: ['X.........'] });
    if (seed === 0) await board.setNote('a study');
    app.router.home();
    app.clock.pass(1000);
  }
  const history = await app.openGames('history');
  const count = () => history.shown.filter(({ moves }) => moves).length;
  expect(count()).toBe(4);
  history.setFilter('studies');
  expect(count()).toBe(5);
});

test('a study is exported, opened on another machine with its variations and notes, and kept once', async () => {
  const app = await withStudy(FIXTURE);
  app.tap('hard');
  await app.idle();
  const target = join(app.folder.path, await app.library.exportName('a.study'));
  await app.library.exportReplay('a.study', target);
  const other = await openApp();
  for (const text of [readFileSync(target, 'utf8'), JSON.stringify(JSON.parse(readFileSync(target, 'utf8')), null, 2)])
    await drop(other, text, 'renamed.txt');
  expect([other.screen, stored(other)]).toEqual(['board', stored(app)]);
  expect(nodesOf(other).map(({ note }) => note)).toEqual(nodesOf(app).map(({ note }) => note));
  await drop(other, FIXTURE.slice(0, 400));
  expect(other.toasts.at(-1)).toContain('cut off');
});

test('a study that is open twice keeps what is done in either, and its new name', async () => {
  const app = await withStudy(FIXTURE);
  const history = await app.openGames('history');
  history.open('watch', history.current);
  await app.idle();
  await app.top.board.value.setNote('from above');
  app.router.back();
  await history.rename(history.current, 'Renamed');
  app.router.back();
  app.top.runner.resume();
  app.tap('hard');
  await app.shutDown();
  const [study, ...others] = stored(app);
  expect([study.name, study.tree.moves.length, others]).toEqual(['Renamed', 5, []]);
  expect(study.tree.moves.map(({ note }) => note)).toContain('from above');
});

test.each([4, 600])(
  'with %i moves, touching a study makes no copy, and a change does, also at log-out',
  async (moves) => {
    const app = await withStudy(formatStudy(sampleStudy(moves)));
    const path = join(app.folder.path, 'studies/a.study');
    app.tap('hard');
    await app.idle();
    utimesSync(path, 5, 5);
    app.tap('hard');
    await app.idle();
    expect(stored(app).map(({ tree }) => tree.moves.length - 1)).toEqual([moves + 2]);

    app.folder.write('studies/a.study', FIXTURE);
    void app.top.board.value.setNote('ours');
    app.library.saveAtOnce();
    const sizes = () =>
      stored(app)
        .map(({ tree }) => tree.moves.length - 1)
        .sort((a, b) => a - b);
    expect(sizes()).toEqual([3, moves + 2]);
    await app.idle();
    expect(sizes()).toEqual([3, moves + 2]);
  },
);

test('a move adds one line to a long study, in any order of play, and a kill in the middle of one loses no other', async () => {
  let folder = newFolder();
  let text = formatStudy(sampleStudy(600));
  for (const keys of ['left hard', 'right hard', 'right right hard']) {
    const app = await withStudy(text, folder);
    key(app, 'Home');
    key(app, 'Period');
    app.tap(`left left left left hard`);
    key(app, 'Home');
    app.tap(`${keys} hard`);
    await app.idle();
    const grown = folder.text('studies/a.study');
    expect([grown.startsWith(text), grown.length - text.length < 1500]).toEqual([true, true]);
    const shape = (each) => nodesUnder(rootOf(each.top.tree.value)).map(({ parent, node }) => [parent, node.played]);
    [text, folder] = [`${grown}\n{"added":[{"parent":3,"pla`, newFolder()];
    expect(shape(await withStudy(text))).toEqual(shape(app));
  }
});

test('a full study refuses the next move, and takes one after a deletion', async () => {
  const app = await withStudy(formatStudy(sampleStudy(MAX_TREE_MOVES)));
  const before = app.top.layout;
  app.tap('hard');
  app.top.edit({ board: [] });
  expect([app.top.layout, app.toasts]).toEqual([before, [expect.stringContaining('full')]]);
  key(app, 'Delete');
  app.top.edit({ board: ['X.........'] });
  await app.takeBacks.takeBack();
  await app.shutDown();
  const { moves, at } = stored(app)[0].tree;
  expect([moves.length - 1, moves[at].layout.board, app.offer]).toEqual([
    MAX_TREE_MOVES,
    ['X.........'],
    'deleted 1 move',
  ]);
});

test('a line of an import keeps repeated grades, its notes and its rules through the History, and its branch is short', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
  const replay = await drop(app, JSON.stringify(tetrioFile({ pieces: 20, options: { garbagecap: 6 } })));
  await replay.openReview();
  const board = await analyse(app, replay.review, 15);
  for (const keys of ['left left left left hard', 'hard']) {
    app.tap(keys);
    await board.setNote('the same');
  }
  await board.copy();
  expect(board.copier.offered.value).toEqual(['branch', 'line', 'position']);
  await board.copier.copy('branch');
  expect(readFumen(app.clipboard.text).count).toBe(3);
  await board.copier.copy('line');
  const said = ({ tree, coach }) => lineOf(tree.value).map(({ node }) => [node.note, coach.gradeOf(node), node.played]);

  const other = await openApp();
  other.clipboard.text = app.clipboard.text;
  pasteGame(other.services);
  await other.idle();
  expect(said(other.top.board.value)).toEqual(said(board));
  expect({ ...other.position.rules, changes: null }).toEqual({ ...app.position.rules, changes: null });
  expect(stored(other)).toHaveLength(1);
});
