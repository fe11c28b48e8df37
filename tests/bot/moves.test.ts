import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createColumns, parseColumns } from '../../shared/bot/columns';
import { applyMove, generateMoves, MAX_MOVES } from '../../shared/bot/moves';
import { pathTo, placementKey } from '../../shared/bot/path';
import { geometryOf, moveOf, placementOf } from '../../shared/bot/shapes';
import { act } from '../../shared/engine/actions';
import { formatBoard } from '../../shared/engine/board';
import { place } from '../../shared/engine/placement';
import { clonePosition } from '../../shared/engine/position';
import { RULESETS } from '../../shared/rules';
import { KINDS } from '../../shared/rules/ruleset';
import { timedPerft } from '../../tools/headless/perft';
import { boards, DOUBLE, DOUBLE_SLOT, kinds, lockedBy, positionWith, reachable, silent } from './support';

function generated(rules, board, kind, halfTurns, afterClear = false) {
  const geometry = geometryOf(rules);
  const moves = new Int32Array(MAX_MOVES);
  const count = generateMoves(geometry, parseColumns(rules, board), KINDS.indexOf(kind), halfTurns, moves, afterClear);
  return [...moves.subarray(0, count)].map((move) => placementOf(geometry, move));
}

function expectSameAsEngine(rules, board, kind, halfTurns, afterClear = false) {
  const placements = generated(rules, board, kind, halfTurns, afterClear);
  const keys = placements.map((placement) => placementKey(rules, placement));
  expect(keys.sort()).toEqual(
    [...reachable(positionWith(rules, board, kind, null, Number(afterClear)), halfTurns)].sort(),
  );
  return placements;
}

describe.each(Object.values(RULESETS))('$id', (rules) => {
  test('the generator finds exactly what the engine can reach, each once', () => {
    const property = fc.property(
      boards(rules),
      kinds,
      fc.boolean(),
      fc.boolean(),
      (board, kind, halfTurns, afterClear) => {
        expectSameAsEngine(rules, board, kind, halfTurns, afterClear);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('every placement has a path that locks it, and leaves the board that the bot expects', () => {
    const property = fc.property(boards(rules), kinds, (board, kind) => {
      const geometry = geometryOf(rules);
      const position = positionWith(rules, board, kind);
      for (const placement of generated(rules, board, kind, true)) {
        expect(lockedBy(position, pathTo(position, placement))).toEqual([placementKey(rules, placement)]);
        const after = clonePosition(position);
        place(after, placement);
        const columns = createColumns();
        applyMove(geometry, parseColumns(rules, board), moveOf(geometry, placement), columns);
        expect(columns).toEqual(parseColumns(rules, formatBoard(rules, after.board)));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 80 });
  });
});

test('the generator and the engine agree on spins, and the boards have many', () => {
  const spins = { none: 0, mini: 0, full: 0 };
  const property = fc.property(boards(RULESETS.modern), fc.boolean(), (board, halfTurns) => {
    for (const { spin } of expectSameAsEngine(RULESETS.modern, board, 'T', halfTurns)) spins[spin]++;
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
  expect(Math.min(spins.mini, spins.full)).toBeGreaterThan(200);
});

test.each([...'IJLSTZ'])('in League they agree on the spins of %s, and the boards have many', (kind) => {
  let spins = 0;
  const property = fc.property(boards(RULESETS.league), fc.boolean(), (board, halfTurns) => {
    spins += expectSameAsEngine(RULESETS.league, board, kind, halfTurns).filter(({ spin }) => spin !== 'none').length;
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
  expect(spins).toBeGreaterThan(5);
});

test.each([
  ['I', 17],
  ['IO', 153],
  ['IOL', 5266],
  ['IOLJ', 188_374],
  ['IOLJS', 3_497_187],
])('perft %s is %i', (queue, count) => {
  expect(timedPerft(queue).count).toBe(count);
});

test('perft counts cells once, whatever their spin', () => {
  const rules = RULESETS.modern;
  let count = 0;
  for (const first of generated(rules, [], 'S', false)) {
    const position = positionWith(rules, [], 'ST');
    place(position, first);
    count += new Set([...reachable(position, false)].map((key) => key.replace(/mini|full/, 'none'))).size;
  }
  expect(timedPerft('ST').count).toBe(count);
});

test.each(['', 'IX', 'io'])('perft refuses the queue "%s"', (queue) => {
  expect(() => timedPerft(queue)).toThrow(/IJLOSTZ/);
});

describe('paths', () => {
  const { modern } = RULESETS;

  test('a spin holds, sinks and turns', () => {
    const path = pathTo(positionWith(modern, DOUBLE_SLOT, 'OT'), DOUBLE);
    expect(path).toEqual(['hold', 'cw', 'sink', 'cw', 'hard']);
  });

  test('a path starts where the piece is now', () => {
    const position = positionWith(modern, [], 'O');
    act(position, 'left', silent);
    const target = { piece: { kind: 'O', rotation: 0, x: 2, y: 0 }, spin: 'none' };
    expect(pathTo(position, target)).toEqual(['left', 'hard']);
  });

  test('there is none once hold is spent, or for a spin that is not one', () => {
    const position = positionWith(modern, DOUBLE_SLOT, 'TO');
    expect(pathTo(position, { ...DOUBLE, spin: 'mini' })).toBeNull();
    act(position, 'hold', silent);
    expect(pathTo(position, DOUBLE)).toBeNull();
  });
});
