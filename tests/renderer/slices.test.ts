import { expect, test } from 'vitest';
import { incomingFile } from '../../renderer/services/routes';
import { readFumen } from '../../shared/fumen';
import { checkOf, formatReplay, replayFileName } from '../../shared/replay/format';
import { sampleGame } from '../../tools/sample-games';
import { newFolder, openApp } from './support';

const replay = sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 400 }).toReplay();

const altered = { ...replay, result: { ...replay.result, score: 1 } };
const forged = { ...altered, check: checkOf(altered) };

/** Opens a replay on a machine so slow that each step of work takes a whole slice. Returns the progress that was shown. */
async function openSlowly(stored, route = {}) {
  const folder = newFolder();
  folder.write(`replays/${replayFileName(stored.id)}`, formatReplay(stored));
  const app = await openApp({ folder });
  const { now } = app.clock;
  let ticks = 0;
  app.clock.now = () => now() + 50 * ticks++;
  const shown = [];
  app.notices.progress.subscribe((progress) => progress && shown.push({ ...progress, screen: app.screen }));
  app.router.push({ name: 'replay', face: 'watch', source: { stored: replayFileName(stored.id) }, ...route });
  while (app.router.loading.value > 0) {
    app.clock.pass(1);
    await new Promise(setImmediate);
  }
  return [app, shown];
}

test('a long replay shows its progress while it is verified, and then opens whole', async () => {
  const [app, shown] = await openSlowly(replay);
  const shares = shown.map(({ share }) => share);
  expect(shown.at(-1)).toMatchObject({ label: expect.stringContaining(replay.id), screen: 'home' });
  expect([shares.at(-1) > 0.8, shares, app.notices.progress.value]).toEqual([
    true,
    shares.toSorted((a, b) => a - b),
    null,
  ]);
  const { chart, projector } = app.top;
  projector.seek(replay.result.timeMs);
  expect([chart.value.marks.length, projector.feed.game.time]).toEqual([replay.result.pieces, replay.result.timeMs]);
});

test('the next pieces can be copied from anywhere in it', async () => {
  const app = await openApp();
  const { chart, projector, copier } = await app.open({ name: 'replay', face: 'watch', source: { played: replay } });
  projector.seek(chart.value.marks[99].time);
  await copier.copy('ahead');
  expect(readFumen(app.clipboard.text).count).toBe(6);
});

test('one that turns out false is never shown, and the player is told', async () => {
  const [app] = await openSlowly(forged);
  expect([app.screen, app.toasts]).toEqual(['home', [expect.stringContaining('cannot be opened')]]);
});

test('a long import is stored once it is verified, and a false one is not', async () => {
  const other = sampleGame({ mode: 'marathon', endless: true, level: 1 }, { pieces: 400, seed: 7 }).toReplay();
  const results = [];
  for (const each of [other, forged]) {
    const [app] = await openSlowly(replay, {
      source: { incoming: incomingFile({ name: 'friend.fangkuai', text: formatReplay(each) }) },
    });
    results.push([app.screen, app.folder.list('replays').length]);
  }
  expect(results).toEqual([
    ['replay', 2],
    ['home', 1],
  ]);
});

test('a review that is slow to prepare says so, and one Esc leaves it afterwards', async () => {
  const [app, shown] = await openSlowly(replay, { face: 'review' });
  expect([app.top.face.value, shown.at(-1).label]).toEqual(['review', 'Preparing the review…']);
  app.top.leave();
  expect(app.screen).toBe('home');
});
