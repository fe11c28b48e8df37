import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { incomingFile, routeForFiles } from '../../renderer/services/routes';
import { writeFumen } from '../../shared/fumen';
import { nodesUnder, rootOf } from '../../shared/modes/tree';
import { withEntry } from '../../shared/records/training';
import { Timeline } from '../../shared/replay/timeline';
import { layoutWith } from '../../shared/train/challenge';
import { sampleGame } from '../../tools/sample-games';
import { tetrioFile } from '../../tools/sample-imports';
import { openApp } from './support';

const key = (app, control) => app.top.press({ control, time: 0, repeat: false });
const notesOf = (app) => nodesUnder(rootOf(app.top.tree.value)).map(({ node }) => node.note ?? '');

test.each(['classic', 'marathon', 'sprint', 'ultra', 'dig'])(
  'a restart of %s is taken back, at once or once it is filed, and the game ends as one',
  async (mode) => {
    const app = await openApp({ options: { mode } });
    app.playWell(12);
    for (const wait of [() => {}, app.idle]) {
      const { board, pieces } = structuredClone(app.position);
      app.tap('restart restart');
      app.playWell(1);
      await wait();
      await app.undo();
      expect([app.top.phase.value, app.position]).toMatchObject(['paused', { board, pieces }]);
      app.top.runner.resume();
      app.playWell(2);
    }
    const { id } = app.top.session;
    await app.topOut();
    const replays = app.folder.replays().filter((replay) => replay.id.startsWith(id));
    expect(replays.map((replay) => new Timeline(replay).replay.result.outcome)).toEqual([app.top.session.game.outcome]);
    const entries = Object.values(app.stores.scores.value.tables).flat();
    for (const { score } of entries.filter(({ game }) => game === id)) expect(score).toBe(app.position.score);
    expect(app.folder.list('unfinished')).toEqual([]);
  },
);

test('a game that was taken back is saved at once, and is not in the History meanwhile', async () => {
  const app = await openApp({ options: { mode: 'marathon' } });
  app.playWell(12);
  app.tap('restart');
  await app.idle();
  await app.undo();
  const next = await openApp({ folder: app.folder });
  expect((await next.openGames('history')).shown).toEqual([]);
  expect(next.games.saved.value.map(({ game }) => game.players[0].position.pieces)).toEqual([12]);
});

test('restarts go back one by one, also after the notice has gone, until the new game has ten pieces', async () => {
  const app = await openApp({ options: { mode: 'classic' } });
  for (const pieces of [14, 3]) {
    app.playWell(pieces);
    app.tap('restart');
  }
  app.tap('pause');
  app.clock.pass(60_000);
  app.top.runner.resume();
  const found = [app.offer];
  for (let times = 0; times < 2; times++) {
    await app.undo();
    found.push(app.position.pieces);
  }
  app.top.runner.restart();
  app.playWell(10);
  await app.undo();
  expect([...found, app.position.pieces]).toEqual([undefined, 3, 14, 10]);
});

test('a new game from Home is taken back from Home, or from a screen that covers it', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  app.top.edit({ board: ['XXXX......'] });
  app.top.leave();
  for (const leave of [(game) => game.leave(), (game) => game.openSettings()]) {
    app.top.play('practice');
    const game = app.top;
    leave(game);
    await app.undo();
    expect(app.games.saved.value.map(({ game }) => game.tree.depth)).toEqual([1]);
    if (app.screen === 'settings') expect(game.layout.board).toEqual(['XXXX......']);
  }
});

test('in Practice undo steps back first, and then takes back the restart', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  app.tap('hard hard hard restart hard');
  const depths = [];
  for (let times = 0; times < 2; times++) {
    await app.undo();
    depths.push(app.top.tree.value.depth);
  }
  expect(depths).toEqual([0, 3]);
});

test('every kind of file that is deleted comes back as it was, and is gone once the game has quit', async () => {
  const app = await openApp();
  app.folder.addReplay(sampleGame({ mode: 'sprint' }, { pieces: 3 }));
  app.folder.write('replays/bad.fangkuai', '{');
  app.folder.write('studies/a.study', readFileSync('tests/fixtures/study-1/board.study'));
  await app.open(routeForFiles([incomingFile({ name: 'm', text: JSON.stringify(tetrioFile({ pieces: 3 })) })]));
  const files = () =>
    ['replays', 'imports', 'studies'].flatMap((name) =>
      app.folder.list(name).map((file) => app.folder.text(`${name}/${file}`)),
    );
  const before = files();
  const history = await app.openGames('history');
  await Promise.all([1, 2, 3, 4].map(() => history.delete(history.current)));
  expect([history.shown, files()]).toEqual([[], []]);
  for (let times = 0; times < 4; times++) await app.undo();
  expect([history.shown.length, files(), app.offer]).toEqual([4, before, undefined]);

  await history.delete(history.shown.find(({ moves }) => moves));
  await app.library.removeDeleted();
  expect(readdirSync(join(app.folder.path, 'studies'))).toEqual([]);
});

test('a deletion that cannot be taken back says why', async () => {
  const app = await openApp();
  app.folder.addReplay(sampleGame({ mode: 'sprint' }, { pieces: 3 }));
  const history = await app.openGames('history');
  await history.delete(history.current);
  rmSync(join(app.folder.path, 'replays'), { recursive: true });
  await app.undo();
  expect(app.toasts).toEqual([expect.stringContaining('could not be brought back')]);
});

test('deleted moves and an emptied note come back, whatever was played since, and after the board is left', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  await app.top.toggleBoard();
  const board = app.top.board.value;
  for (const note of ['one', 'two', 'three']) {
    app.tap('hard');
    await board.setNote(note);
  }
  await board.setNote('');
  key(app, 'Comma');
  key(app, 'Delete');
  app.tap('left hard');
  await app.undo();
  expect(notesOf(app)).toEqual(['', 'one', '']);
  await app.undo();
  expect(notesOf(app)).toEqual(['', 'one', 'two', '', '']);
  app.router.home();
  await app.undo();
  const next = await openApp({ folder: app.folder });
  const history = await next.openGames('history');
  history.open('watch', history.current);
  await next.idle();
  expect(notesOf(next)).toEqual(['', 'one', 'two', 'three', '']);
});

test('on the board, the undo key brings deleted moves back after their notice has gone', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  await app.top.toggleBoard();
  app.tap('hard hard');
  key(app, 'Delete');
  app.clock.pass(60_000);
  await app.undo();
  expect(notesOf(app)).toHaveLength(3);
});

test('a new note that was closed half typed is there when it is opened again', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  await app.top.toggleBoard();
  const board = app.top.board.value;
  app.tap('hard');
  board.leaveNote('half');
  app.tap('hard');
  expect(board.offeredNote).toBe('');
  key(app, 'Comma');
  expect(board.offeredNote).toBe('half');
});

test('a pasted opener comes back with its record, beside one that has taken its name', async () => {
  const app = await openApp();
  const { shelf } = await app.open({ name: 'train' });
  const paste = (board) => {
    app.clipboard.text = writeFumen(layoutWith({ board, queue: '' }));
    return shelf.paste();
  };
  await paste(['OO........', 'OOIIII....']);
  const { shapes, key: name } = shelf.opener;
  app.stores.changeTraining((training) => withEntry(training, 'openers', name, { tries: 3, built: 2, skill: 1 }));
  shelf.remove();
  await paste(['OO........', 'OO..IIII..']);
  await app.undo();
  expect([shelf.opener.shapes, shelf.openers.value.filter(({ earns }) => !earns).length]).toEqual([shapes, 2]);
  expect(app.folder.json('training.json').openers[shelf.opener.key]).toMatchObject({ tries: 3, built: 2 });
});

test('“I meant that” is taken back from the next exercise', async () => {
  const app = await openApp();
  await app.review(sampleGame({ mode: 'ultra' }, { pieces: 30, errs: (index) => index % 7 === 5 }).toReplay());
  const before = app.scheduled;
  (await app.open({ name: 'exercise', course: { type: 'mistakes' }, exit: 'train' })).remove();
  await app.idle();
  expect(app.scheduled).toHaveLength(before.length - 1);
  await app.undo();
  expect(app.scheduled).toEqual(before);
});

test('a removed key, reset keys and reset timings come back', async () => {
  const app = await openApp();
  const settings = await app.open({ name: 'settings' });
  const before = app.stores.settings.value;
  settings.binder.remove({ set: 'play', action: 'cw' }, 'KeyX');
  settings.binder.reset();
  settings.resetHandling();
  await app.undo();
  await app.undo();
  expect(app.stores.settings.value.bindings.play.cw).not.toContain('KeyX');
  await app.undo();
  expect(app.folder.json('settings.json')).toEqual(before);
});
