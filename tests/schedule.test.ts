import { afterEach, describe, expect, test, vi } from 'vitest';
import { NO_DRILLS } from '../shared/records/drills';
import { dueDrills, positionsIn, scheduleOf } from '../shared/records/due';
import { TRAINING } from '../shared/records/training';
import { layoutWith } from '../shared/train/challenge';
import { withAttempt } from '../shared/train/schedule';

const drill = {
  id: 'a#1',
  scene: { rules: 'modern', seed: 1, layout: layoutWith({ board: ['LL........'], queue: 'TIOSZJ' }) },
  goal: 'attack',
  incoming: 0,
};
const drills = { ...NO_DRILLS, open: [drill] };
const DAY = 86_400_000;
const dueAt = (training, now) => dueDrills(scheduleOf(positionsIn(drills), training), now);
const cardIn = (training) => Object.values(training.cards)[0];
const after = (...tries) =>
  tries.reduce((training, [result, time]) => withAttempt(training, drill, result, new Date(time)), TRAINING.empty);

afterEach(() => vi.unstubAllEnvs());

/** The waits in days, when each attempt is made as soon as it is due. */
function waitsAfter(results) {
  let [training, now] = [TRAINING.empty, new Date('2026-06-01T00:00:00Z')];
  const waits = results.map((result) => {
    expect(dueAt(training, now)).toEqual([drill]);
    training = withAttempt(training, drill, result, now);
    expect(dueAt(training, now)).toEqual([]);
    const wait = new Date(cardIn(training).due) - now;
    now = new Date(now.getTime() + wait);
    return wait / DAY;
  });
  return { waits, isLearnt: dueAt(training, now).length === 0 };
}

test('a mistake comes back ever later until it has stuck', () => {
  const { waits, isLearnt } = waitsAfter(Array(5).fill('solved'));
  expect([waits, isLearnt]).toEqual([waits.toSorted((a, b) => a - b), true]);
});

test('it comes back sooner after a hint, and sooner still after a failure', () => {
  const [failed, hinted, solved] = ['failed', 'hinted', 'solved'].map(
    (last) => waitsAfter(['solved', 'solved', last]).waits[2],
  );
  expect(failed < hinted && hinted < solved).toBe(true);
});

test('a solve after the place was shown is a failure', () => {
  expect(waitsAfter(Array(8).fill('led'))).toEqual(waitsAfter(Array(8).fill('failed')));
});

test('a last try in the future is due now', () => {
  const training = after(['solved', '2031-01-01T10:00Z'], ['solved', '2031-01-01T10:10Z']);
  expect(dueAt(training, new Date('2026-06-01T10:00Z'))).toEqual([drill]);
});

test('the same position from another game is scheduled once', () => {
  const again = {
    ...drill,
    id: 'b#9',
    scene: { ...drill.scene, seed: 2, layout: { ...drill.scene.layout, board: ['OO........'] } },
  };
  expect(scheduleOf(positionsIn({ ...drills, open: [drill, again] }), TRAINING.empty)).toEqual([{ drill }]);
});

describe.each(['Asia/Shanghai', 'America/Los_Angeles', 'UTC'])('in %s', (zone) => {
  test('two solves ten minutes apart give two days, at any hour', () => {
    vi.stubEnv('TZ', zone);
    for (let hour = 0; hour < 24; hour++) {
      const time = Date.UTC(2026, 5, 1, hour, 55);
      expect(new Date(cardIn(after(['solved', time], ['solved', time + 600_000])).due) - time).toBe(2 * DAY + 600_000);
    }
  });

  test('days are counted by the wall clock', () => {
    vi.stubEnv('TZ', zone);
    const stabilityAt = (day, hour) =>
      cardIn(
        after(
          ['solved', new Date(2026, 5, 1, 12)],
          ['solved', new Date(2026, 5, 1, 12, 10)],
          ['solved', new Date(2026, 5, day, hour)],
        ),
      ).stability;
    expect(stabilityAt(3, 1)).toBe(stabilityAt(3, 23));
    expect(stabilityAt(4, 1)).toBeGreaterThan(stabilityAt(3, 23));
  });

  test('what is due today is due all day, but a step of minutes is waited for', () => {
    vi.stubEnv('TZ', zone);
    const first = ['solved', new Date(2026, 2, 7, 23, 20)];
    const counts = (training, ...times) => times.map((time) => dueAt(training, time).length);
    expect(counts(after(first), new Date(2026, 2, 7, 23, 25), new Date(2026, 2, 7, 23, 31))).toEqual([0, 1]);
    expect(
      counts(
        after(first, ['solved', new Date(2026, 2, 7, 23, 31)]),
        new Date(2026, 2, 8, 23, 59),
        new Date(2026, 2, 9, 0, 1),
      ),
    ).toEqual([0, 1]);
  });
});
