import { expect, test } from 'vitest';
import { parseBoard } from '../shared/engine/board';
import { turned } from '../shared/engine/piece';
import { modern } from '../shared/rules/modern';
import { runCase } from '../tools/headless/case';

/** A well that is solid but for the cells given. */
function carved(...cells) {
  const board = parseBoard(modern, Array(10).fill('XXXXXXXXXX'));
  for (const [x, y] of cells) board[y * 10 + x] = 0;
  return board;
}

test('a quarter turn by kick 5 is a full T-spin even with a front corner open', () => {
  // From state 0 at (3,4), kick 5 of 0→R leads to (2,2). (4,2) is a corner that it then points between.
  const board = carved([3, 5], [4, 5], [5, 5], [4, 6], [3, 4], [3, 3], [4, 3], [3, 2], [4, 2]);
  expect(turned(modern, board, { kind: 'T', rotation: 0, x: 3, y: 4 }, 'cw')).toEqual({
    piece: { kind: 'T', rotation: 1, x: 2, y: 2 },
    spin: 'full',
  });
});

test('a half turn by its kick 5 stays a mini', () => {
  // From state R at (3,3), kick 5 of R→L leads to (3,5). (3,7) is a corner that it then points between.
  const board = carved([4, 5], [4, 4], [5, 4], [4, 3], [4, 7], [4, 6], [3, 6], [3, 7]);
  expect(turned(modern, board, { kind: 'T', rotation: 1, x: 3, y: 3 }, 'flip')).toEqual({
    piece: { kind: 'T', rotation: 3, x: 3, y: 5 },
    spin: 'mini',
  });
});

test('falling after the turn cancels the spin', () => {
  const slot = { rules: 'modern', queue: 'TO', board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'] };
  expect(runCase({ ...slot, inputs: 'cw sink cw hard' })).toMatchObject({ spin: 'full', lines: 2 });
  expect(runCase({ ...slot, inputs: 'cw hard' })).toMatchObject({ spin: 'none', lines: 1 });
});
