import { expect, test } from 'vitest';
import { PadOwners } from '../../renderer/input/pad-owners';

const [A, B] = [
  { index: 0, id: 'one make' },
  { index: 1, id: 'another' },
];

function tap(owners, pad, time, control = 'Pad0') {
  const order = owners.press(pad, control, time);
  owners.release(pad.index, control, time + 100);
  return order;
}

test('a pad that is listed twice presses once, whichever copy reports first', () => {
  const owners = new PadOwners();
  for (const [time, first, second] of [
    [0, A, B],
    [1000, B, A],
  ]) {
    expect([owners.press(first, 'Pad0', time), owners.press(second, 'Pad0', time + 4)]).toEqual([0, undefined]);
    expect([owners.release(first.index, 'Pad0', time + 90), owners.release(second.index, 'Pad0', time + 94)]).toEqual([
      undefined,
      0,
    ]);
  }
  expect(owners.leave(B.index, true)).toBe(false);
});

test('two people who began with the same press are told apart at the next', () => {
  const owners = new PadOwners();
  for (const pad of [A, B]) owners.press(pad, 'Pad0', 0);
  for (const pad of [A, B]) owners.release(pad.index, 'Pad0', 80);
  tap(owners, A, 500, 'Pad14');
  expect([tap(owners, B, 1000), tap(owners, A, 2000)]).toEqual([1, 0]);
});

test('pads that drop out get their seats back, in whatever order and place they return', () => {
  const owners = new PadOwners();
  expect([tap(owners, A, 0), tap(owners, B, 500)]).toEqual([0, 1]);
  expect([owners.leave(0, true), owners.leave(1, true)]).toEqual([true, true]);
  expect([tap(owners, { ...B, index: 0 }, 5000), tap(owners, { ...A, index: 1 }, 6000)]).toEqual([1, 0]);
});

test('a pad that nobody plays with leaves unnoticed', () => {
  const owners = new PadOwners();
  tap(owners, A, 0);
  owners.beginGame();
  expect([owners.leave(A.index, false), owners.leave(B.index, true)]).toEqual([false, false]);
});

test('a pad that is listed twice stays one after a stick that only one listing felt, and after it reconnects', () => {
  const owners = new PadOwners();
  const tapBoth = (time) => {
    const orders = [A, B].map((pad) => owners.press(pad, 'Pad0', time));
    for (const { index } of [A, B]) owners.release(index, 'Pad0', time + 90);
    return orders;
  };
  tapBoth(0);
  tap(owners, A, 500, 'Axis0+');
  expect(tapBoth(1000)).toEqual([0, undefined]);
  for (const { index } of [A, B]) owners.leave(index, true);
  expect(tapBoth(9000)).toEqual([0, undefined]);
});
