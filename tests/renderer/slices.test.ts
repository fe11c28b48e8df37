import { expect, test } from 'vitest';
import { readFumen } from '../../shared/fumen';
import { checkOf, formatReplay, replayFileName } from '../../shared/replay/format';
import { sampleGame } from '../../tools/sample-games';
import { newFolder, openApp } from './support';

const replay = sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 400 }).toReplay();

const altered = { ...replay, result: { ...replay.result, score: 1 } };
const forged = { ...altered, check: checkOf(altered) };

/** Opens a replay on a machine so slow that each step of work takes a whole slice. */
async function openSlowly(stored, route = {}) {
  const folder = newFolder();
  folder.write(`replays/${replayFileName(stored.id)}`, formatReplay(stored));
  const app = await openApp({ folder });
  const { now } = app.clock;
  let ticks = 0;
  app.clock.now = () => now() + 10 * ticks++;
  const pass = async (ms) => {
    app.clock.pass(ms);
    await new Promise(setImmediate);
  };
  app.router.push({ name: 'replay', face: 'watch', source: { stored: replayFileName(stored.id) }, ...route });
  while (app.screen !== 'replay') await pass(10);
  app.top.projector.pause();
  return [app, pass];
}

test('a long replay is shown while it is still being verified, and then has all its marks', async () => {
  const [app, pass] = await openSlowly(replay);
  const { course, projector } = app.top;
  projector.seek(replay.result.timeMs);
  expect([course.value.marks, projector.feed.game.time < replay.result.timeMs]).toEqual([[], true]);
  while (course.value.marks.length === 0) await pass(1);
  projector.seek(replay.result.timeMs);
  expect([course.value.marks.length, projector.feed.game.time]).toEqual([replay.result.pieces, replay.result.timeMs]);

  projector.seek(course.value.marks[99].time);
  await app.top.copier.copy('ahead');
  expect(readFumen(app.clipboard.text).count).toBe(6);
});

test('one that turns out false is closed, and the player told', async () => {
  const [app, pass] = await openSlowly(forged);
  while (app.screen === 'replay') await pass(1);
  expect(app.toasts).toEqual([expect.stringContaining('cannot be opened')]);
});

test('it is closed also if something covered it at the time', async () => {
  const [app, pass] = await openSlowly(forged);
  await app.open({ name: 'help' });
  while (app.toasts.length === 0) await pass(1);
  app.router.back();
  await app.idle();
  expect(app.screen).toBe('home');
});

test('closing one stops its verification, without a word', async () => {
  const [app, pass] = await openSlowly(replay);
  const [marks] = app.top.timeline.marksBySeat;
  const { length } = marks;
  app.router.back();
  for (let slice = 0; slice < 20; slice++) await pass(1);
  expect([length < replay.result.pieces, marks.length, app.toasts]).toEqual([true, length, []]);
});

test('a long import is shown at once, and stored when verified, even if it was closed before', async () => {
  const other = sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 400, seed: 7 }).toReplay();
  const source = { imports: [{ name: 'friend.fangkuai', text: formatReplay(other) }] };
  const [app, pass] = await openSlowly(replay, { source });
  expect([app.top.course.value.marks, app.folder.list('replays').length]).toEqual([[], 1]);
  app.router.back();
  while (app.toasts.length === 0) await pass(1);
  expect(app.folder.list('replays')).toHaveLength(2);
});

test('a review that is slow to prepare waits in the viewer, and one Esc leaves it afterwards', async () => {
  const [app, pass] = await openSlowly(replay, { face: 'review' });
  expect([app.top.face.value, app.router.loading.value]).toEqual(['watch', 0]);
  while (app.top.face.value === 'watch') await pass(1);
  app.top.leave();
  expect(app.screen).toBe('home');
});
