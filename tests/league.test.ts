import * as v from 'valibot';
import { expect, test } from 'vitest';
import { attackFor, attacksOf, clearOf } from '../shared/engine/scoring';
import { league } from '../shared/rules/league';
import { rulesFrom, StoredRulesSchema, storedRules, withChanges } from '../shared/rules/stored';
import { runCase } from '../tools/headless/case';
import { reviewCase } from '../tools/headless/review';

const run = (queue, inputs, board = [], rules = 'league') => runCase({ rules, queue, inputs, board });
const CHAINING = {
  ...league.attack,
  chaining: true,
  surge: null,
  perfectClear: [0, 10],
  perfectLinks: 0,
  digBonus: 0,
};
const older = withChanges(league, {
  clutch: true,
  spins: { ...league.spins, anyPiece: false },
  attack: CHAINING,
  garbage: league.garbage,
});

/** `chain` is TETR.IO's count: -1 without a chain. */
function clearAt(rules, { chain = -1, combo = 0, ...made }) {
  return clearOf(
    rules,
    { combo, backToBack: chain >= 0, chain },
    { spin: 'none', perfect: false, garbageRows: 0, ...made },
  );
}

test('a piece spawns with its lowest cells in row 21, and stays there', () => {
  expect([...'IOT'].map((kind) => run(kind, '').piece.cells[0])).toEqual([
    [3, 21],
    [4, 21],
    [3, 21],
  ]);
});

test('a lock above the well ends nothing, and after a clear a blocked piece spawns higher', () => {
  expect(run('O', 'left left left left hard', Array(20).fill('XX........')).status).toBe('playing');
  const board = [
    'XXXX......',
    'XXXX......',
    ...Array(20)
      .fill('XXXXXXXX..')
      .map((row, y) => (y === 19 ? row : `.${row.slice(1)}`)),
    'XXXXXXXX.X',
  ];
  expect(run('OT', 'right right right right hard', board)).toMatchObject({
    status: 'playing',
    lines: 1,
    piece: {
      cells: [
        [3, 22],
        [4, 22],
        [5, 22],
        [4, 23],
      ],
    },
  });
});

test('an S that is turned into a place it cannot leave is a mini, and only in League', () => {
  const board = ['XXXXX..XXX', 'XXXX..XXXX', 'XXXXXXXXX.'];
  const results = ['league', 'modern'].map((rules) =>
    run('S', 'cw sink cw hard', ['XXXXX.....', ...board].slice(1), rules),
  );
  expect(results.map(({ lines, spin }) => [lines, spin])).toEqual([
    [2, 'mini'],
    [2, 'none'],
  ]);
});

test.each([
  [{ lines: 1 }, [0, 0, 0]],
  [{ lines: 1, combo: 2 }, [0, 1, 0]],
  [{ lines: 1, combo: 6 }, [0, 2, 0]],
  [{ lines: 2, spin: 'mini', chain: 0 }, [0, 2, 0]],
  [{ lines: 2, spin: 'full', chain: 0, combo: 2 }, [0, 7, 0]],
  [{ lines: 4, garbageRows: 1 }, [0, 5, 0]],
  [{ lines: 3, garbageRows: 3 }, [0, 2, 0]],
  [{ lines: 1, chain: 3 }, [0, 0, 0]],
  [{ lines: 1, chain: 4 }, [4, 0, 0]],
  [{ lines: 2, chain: 9 }, [9, 1, 0]],
  [{ lines: 0, chain: 9 }, [0, 0, 0]],
  [{ lines: 2, perfect: true, chain: 5 }, [0, 2, 5]],
])('in League %j attacks with %j', (made, attacks) => {
  expect(attacksOf(league.attack, clearAt(league, made))).toEqual(attacks);
});

test('a perfect clear adds one link, with a quad or without', () => {
  expect([2, 4].map((lines) => clearAt(league, { lines, perfect: true, chain: 1 }).chain)).toEqual([2, 2]);
});

test('under the older chaining a quad sends more as the chain grows', () => {
  expect([-1, 0, 1, 2, 7, 23].map((chain) => attackFor(older, clearAt(older, { lines: 4, chain })))).toEqual([
    4, 5, 5, 6, 7, 8,
  ]);
});

test('a changed ruleset comes back from a file', () => {
  expect(rulesFrom(v.parse(StoredRulesSchema, JSON.parse(JSON.stringify(storedRules(older)))))).toEqual(older);
});

test('a League case is reviewed', () => {
  const { grades } = reviewCase({ rules: 'league', queue: 'O', inputs: 'hard '.repeat(20) });
  expect([grades.length, grades.at(-1)]).toEqual([11, 'blunder']);
});
