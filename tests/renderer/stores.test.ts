import { cpSync, truncateSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { positionKeyOf } from '../../shared/records/drills';
import { TRAINING, withEntry } from '../../shared/records/training';
import { withAttempt } from '../../shared/train/schedule';
import { sampleGame } from '../../tools/sample-games';
import { sampleDrill } from '../../tools/sample-records';
import { newFolder, openApp } from './support';

const rated = (revision, rating) => ({
  version: 1,
  puzzles: { combo: { revision, rating, tries: revision, solved: 1 } },
});
const rate = (app, rating) =>
  app.stores.changeTraining((training) => withEntry(training, 'puzzles', 'combo', { rating, tries: 9, solved: 9 }));

test('training, scores and settings that change on disk are shown, and outlive the next save', async () => {
  const app = await openApp();
  rate(app, 900);
  app.stores.changeSettings({ showSpeed: true });
  await app.idle();
  app.folder.write('training.json', rated(2, 1400));
  app.folder.write('scores.json', { version: 1, tables: {}, versus: { 2: { wins: 3, losses: 0 } } });
  const settings = app.folder.json('settings.json');
  app.folder.write('settings.json', { ...settings, handling: { ...settings.handling, dasMs: 83 } });
  await app.library.refresh();
  const { training, scores } = app.stores;
  expect([
    training.value.puzzles.combo.rating,
    scores.value.versus[2].wins,
    app.stores.settings.value.handling.dasMs,
  ]).toEqual([1400, 3, 83]);
  app.stores.changeSettings({ muted: true });
  await app.idle();
  expect([app.folder.json('settings.json'), app.toasts]).toMatchObject([
    { muted: true, showSpeed: true, handling: { dasMs: 83 } },
    [],
  ]);
});

test('a hand edit that the page has not heard of is merged with its next change', async () => {
  const app = await openApp();
  app.stores.changeSettings({ showSpeed: true });
  await app.idle();
  const settings = app.folder.json('settings.json');
  app.folder.write('settings.json', { ...settings, handling: { ...settings.handling, dasMs: 83 } });
  app.stores.changeSettings({ handling: { ...settings.handling, arrMs: 1 } });
  await app.idle();
  expect([app.folder.json('settings.json').handling, app.stores.settings.value.handling]).toMatchObject(
    Array(2).fill({ dasMs: 83, arrMs: 1 }),
  );
});

test('where both changed one entry, the other copy is kept and named', async () => {
  const app = await openApp();
  rate(app, 900);
  await app.idle();
  app.folder.write('training.json', rated(2, 1400));
  rate(app, 950);
  await app.idle();
  const kept = app.folder.list().find((file) => file.startsWith('training.other-'));
  expect([app.folder.json(kept).puzzles.combo.rating, app.toasts]).toEqual([1400, [expect.stringContaining(kept)]]);
});

test('drills that an earlier release wrote past 16 MB open whole', async () => {
  const folder = newFolder();
  const drills = {
    version: 1,
    open: Array.from({ length: 2000 }, (_, index) => ({ ...sampleDrill(index), reason: 'x'.repeat(8200) })),
    solved: [],
  };
  const text = JSON.stringify(drills, null, 2);
  for (const file of ['drills.json', 'drills.json.bak']) folder.write(file, text);
  const app = await openApp({ folder });
  expect([text.length > 16 * 1024 * 1024, app.stores.drills.value.open.length, app.toasts]).toEqual([true, 2000, []]);
});

test('what could not be read back is not written, and a copy that cannot be read is not replaced', async () => {
  const folder = newFolder();
  for (const file of ['training.json', 'training.json.bak'])
    truncateSync(folder.write(file, rated(1, 900)), 17 * 1024 * 1024);
  const app = await openApp({ folder });
  expect(folder.list().filter((file) => /^training\.(damaged|unread)-/.test(file))).toHaveLength(2);
  rate(app, 1000);
  await app.idle();
  app.stores.changeTraining((training) => withEntry(training, 'retired', 'x'.repeat(17 * 1024 * 1024), {}));
  await app.idle();
  expect([folder.json('training.json').puzzles.combo.rating, app.toasts.at(-1)]).toEqual([
    1000,
    expect.stringContaining('larger than the game can read back'),
  ]);
});

test('a change to long records writes one line, which a kill does not lose and quitting takes in', async () => {
  const folder = newFolder();
  const open = Array.from({ length: 500 }, (_, index) => sampleDrill(index));
  folder.write('drills.json', { version: 1, open, solved: [] });
  const attempted = (training, drill) => withAttempt(training, drill, 'solved', new Date(0));
  folder.write('training.json', open.reduce(attempted, TRAINING.empty));
  const app = await openApp({ folder });
  const files = () => ['drills.json', 'training.json'].map((file) => folder.text(file));
  const before = files();
  app.stores.changeTraining((training) => attempted(training, open[7]));
  app.stores.addDrills({ open: [sampleDrill(500)] });
  await app.idle();
  expect(files()).toEqual(before);
  for (const file of ['drills.json.log', 'training.json.log']) expect(folder.text(file).length).toBeLessThan(400);

  const killed = newFolder();
  cpSync(folder.path, killed.path, { recursive: true });
  killed.write('training.json.log', `${folder.text('training.json.log')}\n{"version":1,"cards":{"ha`);
  const { stores } = await openApp({ folder: killed });
  expect([stores.training.value, stores.drills.value]).toEqual([app.stores.training.value, app.stores.drills.value]);
  await app.library.settle();
  expect([folder.json('training.json').cards[positionKeyOf(open[7])].reps, folder.list().join()]).toEqual([
    2,
    expect.not.stringContaining('.log'),
  ]);
});

test('the save at log-out keeps what another program has written', async () => {
  const app = await openApp();
  app.stores.changeSettings({ showSpeed: true });
  await app.idle();
  app.folder.write('settings.json', { ...app.folder.json('settings.json'), colourBlind: true });
  app.folder.write('training.json', { version: 1, lessons: { hold: { revision: 1 } } });
  app.stores.changeSettings({ muted: true });
  rate(app, 900);
  app.library.saveAtOnce();
  expect([app.folder.json('settings.json'), app.folder.json('training.json')]).toMatchObject([
    { colourBlind: true, muted: true },
    { lessons: { hold: {} }, puzzles: { combo: { rating: 900 } } },
  ]);
});

test('a review that is left goes on where it was', async () => {
  const app = await openApp();
  const route = {
    name: 'replay',
    face: 'review',
    source: { played: sampleGame({ mode: 'ultra' }, { pieces: 40 }).toReplay() },
  };
  app.router.push(route);
  await expect.poll(() => app.top.review?.grading.done.value, { interval: 1, timeout: 20_000 }).toBeGreaterThan(5);
  const done = app.top.review.grading.done.value;
  app.top.leave();
  await app.idle();
  const ask = vi.spyOn(app.workers, 'ask');
  const { grading } = (await app.open(route)).review;
  expect([done < 40, grading.isWhole]).toEqual([true, true]);
  expect(ask.mock.calls.filter(([job]) => job === 'review').length).toBeLessThanOrEqual(40 - done);
});

test('a save at log-out is whole when it returns', async () => {
  const app = await openApp({ options: { mode: 'marathon' } });
  app.playWell(3);
  app.stores.changeSettings({ muted: true });
  app.library.saveAtOnce();
  const frozen = newFolder();
  cpSync(app.folder.path, frozen.path, { recursive: true });
  const next = await openApp({ folder: frozen });
  expect([
    next.stores.settings.value.muted,
    next.games.saved.value.map(({ game }) => game.players[0].position.pieces),
  ]).toEqual([true, [3]]);
});
