import { describe, expect, test } from 'vitest';
import { nextDue } from '../shared/modes/game';
import { modern } from '../shared/rules/modern';
import { scene } from './support';

describe('Classic', () => {
  const classic = (more) => scene({ rules: 'classic', queue: 'OOOO', ...more });

  test('a piece falls every 700 ms, and locks at the step after it lands', () => {
    const s = classic();
    s.at(699);
    expect(s.bottom()).toBe(16);
    s.at(700);
    expect(s.bottom()).toBe(15);
    s.at(17 * 700 - 1);
    expect([s.bottom(), s.position().pieces]).toEqual([0, 0]);
    s.at(17 * 700);
    expect(s.position().pieces).toBe(1);
  });

  test('the clock runs on through key presses and new pieces', () => {
    const s = classic();
    s.tap(300, 'soft left');
    s.tap(650, 'hard');
    s.at(700);
    expect(s.bottom()).toBe(15);
  });

  test('a held ↓ repeats every 50 ms whatever the settings, locks, and does not carry over', () => {
    const s = classic({ handling: { softDropMs: 0 }, gravity: false });
    s.down(0, 'soft');
    s.at(149);
    expect(s.bottom()).toBe(13);
    s.at(5000);
    expect([s.position().pieces, s.bottom()]).toEqual([1, 16]);
  });

  test('turns and hard drops never repeat', () => {
    const s = classic({ queue: 'TTT', gravity: false });
    s.tap(0, 'soft');
    s.down(0, 'cw');
    s.at(3000);
    expect(s.position().piece.rotation).toBe(1);
    s.down(3000, 'hard');
    s.down(3030, 'hard');
    s.at(6000);
    expect(s.position().pieces).toBe(1);
  });
});

describe('gravity', () => {
  test('the table is the formula, rounded, and instant from level 20', () => {
    const formula = Array.from({ length: 19 }, (_, n) => Math.round(1000 * (0.8 - 0.007 * n) ** n));
    expect(modern.timing.gravityMs).toEqual([...formula, 0]);
  });

  test.each([
    [1, 1000],
    [5, 355],
    [15, 7],
  ])('at level %i a row takes %i ms', (level, ms) => {
    const s = scene({ contest: { mode: 'marathon', endless: true, level } });
    s.at(3 * ms - 1);
    expect(s.bottom()).toBe(17);
    s.at(3 * ms);
    expect(s.bottom()).toBe(16);
  });

  test('at level 20 a piece is on the floor at once, and drops into the first gap it is moved over', () => {
    const s = scene({ board: ['X..XXXXXXX'], queue: 'OOO', handling: { dasMs: 0, arrMs: 0 } });
    s.position().startLevel = 20;
    s.tap(0, 'hold');
    expect(s.bottom()).toBe(1);
    s.down(1, 'left');
    expect([s.left(), s.bottom()]).toEqual([1, 0]);
  });
});

describe('lock delay', () => {
  const landed = (more) => {
    const s = scene({ handling: { softDropMs: 0 }, ...more });
    s.tap(0, 'soft');
    return s;
  };
  const locksAt = (s, time) => {
    s.at(time - 1);
    expect(s.position().pieces).toBe(0);
    s.at(time);
    expect(s.position().pieces).toBe(1);
  };
  const wiggle = (s, times, from = 0) => {
    for (let move = 1; move <= times; move++) s.tap(from + move * 10, move % 2 ? 'left' : 'right');
  };

  test('a resting piece locks after 500 ms, and a soft drop never locks it', () => {
    const s = landed();
    s.tap(200, 'soft');
    locksAt(s, 500);
  });

  test('a move that fails does not restart the wait', () => {
    const s = scene({ handling: { softDropMs: 0 } });
    s.tap(0, 'left left left soft');
    s.tap(300, 'left');
    locksAt(s, 500);
  });

  test.each([
    [14, 640],
    [15, 650],
    [30, 650],
  ])('after %i moves it locks at %i ms', (moves, time) => {
    const s = landed();
    wiggle(s, moves);
    locksAt(s, time);
  });

  test('moves in the air cost no resets', () => {
    const s = scene({ handling: { softDropMs: 0 } });
    wiggle(s, 20);
    s.tap(300, 'soft');
    wiggle(s, 15, 300);
    locksAt(s, 950);
  });

  test('the count starts again at a new lowest row', () => {
    const s = landed({ board: ['XXXXX.....'], queue: 'OO' });
    wiggle(s, 20);
    s.tap(300, 'right soft');
    expect(s.bottom()).toBe(0);
    s.tap(700, 'right');
    locksAt(s, 1200);
  });

  test('after the 15th, lifting the piece does not refill the wait', () => {
    const s = landed();
    wiggle(s, 15);
    s.tap(200, 'cw ccw');
    expect(s.bottom()).toBe(1);
    s.tap(600, 'soft');
    locksAt(s, 650);
  });

  test('before the 15th, a lifted piece waits in full when it lands again', () => {
    const s = landed();
    s.tap(100, 'cw ccw');
    locksAt(s, 100 + 1000 + 500);
  });

  test('a hard drop just after a piece locked by itself is ignored', () => {
    const s = landed();
    s.tap(599, 'hard');
    expect(s.position().pieces).toBe(1);
    s.tap(600, 'hard');
    expect(s.position().pieces).toBe(2);
  });
});

describe('handling', () => {
  const leftAt = (s, times) => times.map((time) => s.at(time) ?? s.left());

  test('a direction moves at once, again after the delay, then at the interval', () => {
    const s = scene();
    s.down(0, 'right');
    expect(leftAt(s, [0, 166, 167, 199, 200, 233, 900])).toEqual([4, 4, 5, 5, 6, 7, 7]);
  });

  test('an interval of 0 goes straight to the wall', () => {
    const s = scene({ handling: { arrMs: 0 } });
    s.down(0, 'left');
    expect(leftAt(s, [166, 167])).toEqual([2, 0]);
  });

  test('the last press wins, and on its release the held one resumes', () => {
    const s = scene();
    s.down(0, 'left');
    s.down(400, 'right');
    expect(leftAt(s, [400, 566, 567])).toEqual([1, 1, 2]);
    s.up(570, 'right');
    expect(leftAt(s, [602, 603, 636])).toEqual([2, 1, 0]);
  });

  test('the charge carries over to the next piece, less the DAS cut', () => {
    const s = scene({ handling: { arrMs: 0, dasCutMs: 50 } });
    s.down(0, 'left');
    s.tap(300, 'hard');
    expect(leftAt(s, [349, 350])).toEqual([3, 0]);
    s.tap(400, 'cw');
    expect(leftAt(s, [449, 450])).toEqual([1, 0]);
  });

  test.each([
    [-1000, 0],
    [-100, 67],
  ])('a direction held from %i ms in the countdown repeats at %i ms', (pressedAt, repeatsAt) => {
    const s = scene({ contest: { mode: 'sprint' }, handling: { arrMs: 0 } });
    s.down(pressedAt, 'left');
    s.at(repeatsAt - 1);
    expect(s.position().piece && s.left()).not.toBe(0);
    s.at(repeatsAt);
    expect(s.left()).toBe(0);
  });

  test('a turn and a hold pressed in the countdown apply to the first piece, and a drop does not', () => {
    const s = scene({ contest: { mode: 'sprint' } });
    const [first, second] = s.position().queue;
    s.tap(-900, 'cw hold hard');
    s.at(0);
    expect(s.position()).toMatchObject({ hold: first, piece: { kind: second, rotation: 1 }, pieces: 0 });
  });

  test('soft drop takes its interval a row, scores, and is never slower than gravity', () => {
    const s = scene();
    s.down(0, 'soft');
    s.at(99);
    expect([s.bottom(), s.position().score]).toEqual([15, 4]);
    const fast = scene({ contest: { mode: 'marathon', endless: true, level: 15 }, handling: { softDropMs: 200 } });
    fast.down(0, 'soft');
    fast.at(70);
    expect(fast.bottom()).toBe(8);
  });

  test('a move in the same millisecond as a hard drop, but after it, moves the next piece', () => {
    const s = scene({ queue: 'OO' });
    s.tap(5, 'hard left');
    expect([s.rows()[0], s.left()]).toEqual(['....OO....', 3]);
  });

  test('keys held against the wall and the floor leave nothing to wake for', () => {
    const s = scene({ gravity: false, handling: { arrMs: 1, softDropMs: 1 } });
    s.down(0, 'left');
    s.down(0, 'soft');
    s.at(1000);
    expect(nextDue(s.game)).toBe(24 * 3600 * 1000);
  });
});
