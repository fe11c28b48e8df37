import { expect, test } from 'vitest';
import { parseBoard } from '../shared/engine/board';
import { shortestKeys } from '../shared/engine/finesse';
import { dropped, fits } from '../shared/engine/piece';
import { modern } from '../shared/rules/modern';
import { scene } from './support';

const FLAT = '12101221';
const KNOWN = [
  ['O', 0, '122101221'],
  ['I', 0, '1210121'],
  ['I', 1, '2222112222'],
  ...['S', 'Z'].flatMap((kind) => [
    [kind, 0, FLAT],
    [kind, 1, '222112322'],
  ]),
  ...['T', 'J', 'L'].flatMap((kind) =>
    [FLAT, '223212332', '34323443', '232123322'].map((presses, rotation) => [kind, rotation, presses]),
  ),
];

test.each(KNOWN)('%s in state %i needs the known presses: %s', (kind, rotation, presses) => {
  const board = parseBoard(modern, []);
  const pieces = Array.from({ length: 13 }, (_, column) => ({ kind, rotation, x: column - 2, y: 10 })).filter((piece) =>
    fits(modern, board, piece),
  );
  expect(pieces.map((piece) => shortestKeys(modern, board, dropped(modern, board, piece)).length).join('')).toBe(
    presses,
  );
});

test.each([
  ['left hard', null],
  ['left left left hard', ['wallLeft']],
  ['left right hard', []],
  ['cw cw cw hard', ['ccw']],
  ['flip hard', null],
  ['left right hold hard', null],
])('after "%s" the shorter keys are %j', (keys, shorter) => {
  const s = scene();
  s.tap(0, keys);
  expect(s.recorder.stats).toMatchObject({ shorterKeys: shorter, finesseFaults: shorter ? 1 : 0 });
});

test('a tuck is not judged', () => {
  const s = scene({ board: ['XXXX......', '.........X', '.........X'], queue: 'OO', handling: { softDropMs: 0 } });
  s.tap(0, 'right left soft left left left hard');
  expect([s.rows()[2], s.recorder.stats.finesseFaults]).toEqual(['.OO......X', 0]);
});
