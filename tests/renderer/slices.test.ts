import { expect, test } from 'vitest';
import { readFumen } from '../../shared/fumen';
import { checkOf, formatReplay, replayFileName } from '../../shared/replay/format';
import { sampleGame } from '../../tools/sample-games';
import { newFolder, openApp } from './support';

const replay = sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 400 }).toReplay();

/** Opens a replay on a machine so slow that each step of work takes a whole slice. */
async function openSlowly(stored) {
  const folder = newFolder();
  folder.write(`replays/${replayFileName(stored.id)}`, formatReplay(stored));
  const app = await openApp({ folder });
  const { now } = app.clock;
  let ticks = 0;
  app.clock.now = () => now() + 10 * ticks++;
  const breathe = async (ms) => {
    app.clock.pass(ms);
    await new Promise(setImmediate);
  };
  app.router.push({ name: 'replay', face: 'watch', source: { stored: replayFileName(stored.id) } });
  while (app.screen !== 'replay') await breathe(10);
  app.top.projector.pause();
  return [app, breathe];
}

test('a long replay is shown while it is still being verified, and then has all its marks', async () => {
  const [app, breathe] = await openSlowly(replay);
  const { course, projector } = app.top;
  projector.seek(replay.result.timeMs);
  expect([course.value.marks, projector.feed.game.time < replay.result.timeMs]).toEqual([[], true]);
  while (course.value.marks.length === 0) await breathe(1);
  projector.seek(replay.result.timeMs);
  expect([course.value.marks.length, projector.feed.game.time]).toEqual([replay.result.pieces, replay.result.timeMs]);

  projector.seek(course.value.marks[99].time);
  await app.top.copier.copy('ahead');
  expect(readFumen(app.clipboard.text).count).toBe(6);
});

test('one that turns out false is closed, and the player told', async () => {
  const forged = { ...replay, result: { ...replay.result, score: 1 } };
  const [app, breathe] = await openSlowly({ ...forged, check: checkOf(forged) });
  while (app.screen === 'replay') await breathe(1);
  expect(app.toasts).toEqual([expect.stringContaining('cannot be opened')]);
});
