import { expect, test, vi } from 'vitest';
import { incomingFile, routeForFiles } from '../../renderer/services/routes';
import { rowsIn } from '../../shared/engine/garbage';
import { MAX_REPLAY_BYTES } from '../../shared/replay/problem';
import { jstrisCode, packed, tetrioFile } from '../../tools/sample-imports';
import { openApp } from './support';

const MATCH = tetrioFile({ rounds: 3, pieces: 25 });
const fileOf = (content, name = 'match.ttrm') =>
  incomingFile({ name, text: typeof content === 'string' ? content : JSON.stringify(content) });
const open = (app, ...files) => app.open(routeForFiles(files));

test('it asks once who the player is, follows them, and keeps one copy', async () => {
  const app = await openApp();
  const first = await open(app, fileOf(MATCH));
  expect([first.identity.names.value, first.projector.playing.value]).toEqual([['left', 'right'], false]);
  first.identity.answer('right');
  await app.idle();
  expect([first.seat.value, first.projector.playing.value]).toEqual([1, true]);

  const later = await openApp({ folder: app.folder });
  const again = await open(later, fileOf(JSON.stringify(MATCH, null, 2), 'copy.json'));
  expect([again.identity.names.value, again.seat.value, app.folder.list('imports').length]).toEqual([null, 1, 1]);
  const { shown } = await later.openGames('history');
  expect(shown).toMatchObject([
    {
      players: [
        { name: 'left', wins: 2 },
        { name: 'right', wins: 1 },
      ],
    },
  ]);
});

test('only the player’s own side feeds their mistakes and the report, and never the tables', async () => {
  const app = await openApp({ settings: { identity: { mine: ['right'], others: [] } } });
  const replay = await open(app, fileOf(MATCH));
  await replay.switchSeat();
  await replay.openReview();
  await app.idle();
  expect([replay.review.grading.isWhole, app.stores.drills.value.open]).toEqual([true, []]);
  const report = await app.openGames('report');
  expect([report.groups.value.map(({ id }) => id), report.span.value.games[0].review?.accuracy]).toEqual([
    ['imported matches'],
    expect.any(Number),
  ]);
  expect(app.stores.drills.value.open[0]).toMatchObject({
    id: expect.stringMatching(/-1#/),
    scene: { rules: 'league' },
  });
  expect(app.stores.scores.value.tables).toEqual({});
});

test('the round on screen is graded first', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
  const replay = await open(app, fileOf(MATCH));
  const ask = vi.spyOn(app.workers, 'ask');
  replay.showReel(2);
  await replay.openReview();
  await app.idle();
  const [, [situation]] = ask.mock.calls.find(([job]) => job === 'review');
  expect(situation).toMatchObject(replay.recording.imported.rounds[2].turns[0][0].situation);
  expect([replay.review.turns.value.length, replay.review.grading.done.value]).toEqual([25, 75]);
});

test('Play from here and Try again keep the game’s own rules, pieces and garbage', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
  const replay = await open(app, fileOf(tetrioFile({ options: { garbagecap: 6 } })));
  const turns = replay.recording.imported.rounds[0].turns[0];
  replay.projector.seek(turns[9].time.beganAt + 100);
  await replay.playFromHere();
  await app.idle();
  expect([app.position.rules.id, app.position.rules.garbage.cap, rowsIn(app.position.garbage)]).toEqual([
    'league',
    6,
    2,
  ]);
  await app.place(turns.slice(9, 17).map(({ played }) => played));
  expect(app.top.layout.board).toEqual(turns[17].situation.board);
  app.top.leave();
  await replay.openReview();
  replay.review.tryAgain(3);
  await app.idle();
  expect([app.screen, app.position.rules.garbage.cap]).toEqual(['exercise', 6]);
});

test('a round that could not be reproduced is not graded, and the others are', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
  const file = structuredClone(MATCH);
  file.replay.rounds[0][0].replay.results.stats.lines++;
  const replay = await open(app, fileOf(file));
  await replay.playFromHere();
  await app.idle();
  await replay.openReview();
  await app.idle();
  expect([app.screen, replay.isReproduced, replay.review.turns.value, replay.review.grading.done.value]).toEqual([
    'replay',
    false,
    [],
    50,
  ]);
});

test('many files go to Your games, which names those that failed and asks about the commonest name', async () => {
  const app = await openApp();
  const others = ['a', 'b'].map((rival, seed) =>
    fileOf(tetrioFile({ names: [rival, 'me'], seed: seed + 2, pieces: 12 })),
  );
  const { identity, history, tab } = await open(
    app,
    ...others,
    fileOf('{"replay":', 'cut.ttrm'),
    fileOf(packed(jstrisCode('sprint')), 'run.txt'),
  );
  await expect.poll(() => identity.names.value?.[0]).toBe('me');
  expect([history.filter.value, history.shown.length]).toEqual(['imported', 3]);
  expect(app.toasts).toEqual([
    expect.stringMatching(/^cut.ttrm .* cut off/),
    '3 games are in your history. 1 file could not be imported.',
  ]);
  identity.answer('me');
  expect(identity.names.value).toEqual(['Jstris']);
  identity.answer(null);
  expect(tab.value).toBe('report');
  await history.delete(history.shown[0]);
  expect(app.folder.list('imports')).toHaveLength(2);
});

test('an import is exported as it came, and a damaged copy is replaced but kept', async () => {
  const app = await openApp();
  await open(app, fileOf(MATCH));
  const [file] = app.folder.list('imports');
  app.folder.write(`imports/${file}`, '{"format":"fangkuai-import"');
  expect((await app.openGames('history')).shown).toEqual([{ file, problem: 'cutOff' }]);
  await open(app, fileOf(MATCH));
  await app.library.exportReplay(file, `${app.folder.path}/out.ttrm`);
  expect([app.folder.json('out.ttrm'), app.folder.list('imports').length]).toEqual([MATCH, 2]);
});

test('an answer that comes after the review, or is changed, schedules the right player’s mistakes', async () => {
  const app = await openApp();
  const replay = await open(app, fileOf(MATCH));
  const seats = () => [...new Set(app.scheduled.map((id) => /-(\d)#/.exec(id)[1]))];
  replay.identity.dismiss();
  await replay.openReview();
  await app.idle();
  const found = [seats()];
  for (const name of ['left', 'right', 'left']) {
    replay.askWhoIsYou();
    replay.identity.answer(name);
    await app.idle();
    found.push(seats());
  }
  expect(found).toEqual([[], ['0'], ['1'], ['0']]);
});

test('an import of many files can be cancelled, and those that are in stay', async () => {
  const app = await openApp();
  const files = [1, 2, 3, 4].map((seed) => fileOf(tetrioFile({ seed, pieces: 3 })));
  const second = async () => {
    await null;
    app.top.leave();
    return files[1].read();
  };
  await app.openGames('history');
  await open(app, ...files.with(1, { name: 'second', read: second }));
  expect([app.screen, app.folder.list('imports').length, app.toasts]).toEqual([
    'games',
    2,
    [expect.stringContaining('stopped after 2 of 4')],
  ]);
});

test('a file just under the limit is kept, however much its escaping adds', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
  const text = JSON.stringify(tetrioFile({ pieces: 3 }));
  await open(app, fileOf(text.padEnd(MAX_REPLAY_BYTES, '\n')));
  const history = await app.openGames('history');
  history.open('watch', history.current);
  await app.idle();
  expect([history.shown, app.screen]).toMatchObject([[{ source: 'tetrio' }], 'replay']);
});
