// Long studies and records for the tests and the benchmark.
import { EMPTY_LAYOUT } from '../shared/engine/position';
import { type StoredMove, storedTree } from '../shared/modes/stored-tree';
import type { Tree } from '../shared/modes/tree';
import { type Drill, YARDSTICK } from '../shared/records/drills';
import type { Study } from '../shared/records/study';
import { sampleGame } from './sample-games';

const STRETCH = 19;

/** One line of so many moves: the same stretch of play again and again, with an edit back to its start. */
export function sampleStudy(length: number): Study {
  const { game } = sampleGame({ mode: 'practice', rules: 'modern', gravity: false }, { pieces: STRETCH });
  const { moves: stretch } = storedTree(game.tree as Tree);
  const moves = Array.from({ length: length + 1 }, (_, index) => ({
    ...(stretch[index % stretch.length] as StoredMove),
    parent: index - 1,
  }));
  return { name: 'Long', date: '2026-01-01T12:00:00.000Z', rules: 'modern', seed: 1, tree: { moves, at: length } };
}

/** Each number gives another position. */
export function sampleDrill(number: number): Drill {
  const bits = number.toString(2).padStart(18, '0').replaceAll('0', '.').replaceAll('1', 'X');
  const board = [`${bits.slice(0, 9)}.`, `${bits.slice(9)}.`];
  return {
    id: `game#${number}`,
    scene: { rules: 'modern', seed: 1, layout: { ...EMPTY_LAYOUT, board, queue: 'TIOSZJ' } },
    goal: 'attack',
    incoming: 0,
    yardstick: YARDSTICK,
  };
}
