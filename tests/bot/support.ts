import fc from 'fast-check';
import { placementKey } from '../../shared/bot/path';
import { act, spawnNext } from '../../shared/engine/actions';
import { dropped, fits, shifted, turned } from '../../shared/engine/piece';
import { clonePosition, createPosition, EMPTY_LAYOUT } from '../../shared/engine/position';
import { RULESETS } from '../../shared/rules';
import { KINDS } from '../../shared/rules/ruleset';

export const silent = { emit() {} };

export function positionWith(rules, board, queue, hold = null, combo = 0) {
  const position = createPosition(rules, [...queue], { ...EMPTY_LAYOUT, board, hold, combo });
  spawnNext(position, silent);
  return position;
}

export function situationWith(fields) {
  const base = { goal: 'attack', board: [], hold: null, canHold: true };
  return {
    ...base,
    combo: 0,
    backToBack: false,
    chain: 0,
    incoming: 0,
    ...fields,
    rules: RULESETS[fields.rules ?? 'modern'],
  };
}

/** Ragged boards full of overhangs and caves, from empty to over the top. */
export function boards(rules) {
  const column = (top) => fc.tuple(fc.integer({ min: Math.max(0, top - 6), max: top }), fc.nat(), fc.nat());
  const rowsOf = (columns, top) =>
    Array.from({ length: top }, (_, index) => {
      const y = top - 1 - index;
      const row = columns.map(([height, a, b]) => (y < height && (((a | b) >> y) & 1) === 1 ? 'X' : '.')).join('');
      return row.includes('.') ? row : `.${row.slice(1)}`;
    });
  return fc
    .integer({ min: 0, max: Math.min(rules.height, rules.visibleRows + 3) })
    .chain((top) =>
      fc
        .array(fc.noBias(column(top)), { minLength: rules.width, maxLength: rules.width })
        .map((columns) => rowsOf(columns, top)),
    );
}

export const kinds = fc.constantFrom(...KINDS);

/** The key of every placement that the engine's own moves reach, one cell at a time. */
export function reachable({ rules, board, piece }, halfTurns) {
  const keys = new Set();
  const seen = new Set();
  const states = piece ? [{ piece, spin: 'none' }] : [];
  for (const state of states) {
    if (dropped(rules, board, state.piece).y === state.piece.y) keys.add(placementKey(rules, state));
    const slides = [shifted(state.piece, -1, 0), shifted(state.piece, 1, 0), shifted(state.piece, 0, -1)];
    const next = [
      ...slides.filter((to) => fits(rules, board, to)).map((to) => ({ piece: to, spin: 'none' })),
      ...(halfTurns ? ['cw', 'ccw', 'flip'] : ['cw', 'ccw']).map((turn) => turned(rules, board, state.piece, turn)),
    ];
    for (const to of next.filter(Boolean)) {
      const key = `${to.piece.x} ${to.piece.y} ${to.piece.rotation} ${to.spin}`;
      if (!seen.has(key)) states.push(to);
      seen.add(key);
    }
  }
  return keys;
}

/** The keys of the placements that these actions lock. */
export function lockedBy(position, actions) {
  const copy = clonePosition(position);
  const locks = [];
  const emit = (event) => event.type === 'locked' && locks.push(placementKey(position.rules, event));
  for (const action of actions) act(copy, action, { emit });
  return locks;
}

/** A T-spin double stands ready at x = 4. */
export const DOUBLE_SLOT = ['LLLL......', 'LLL...JJJJ', 'LLLL.JJJJJ'];
export const DOUBLE = { piece: { kind: 'T', rotation: 2, x: 3, y: 0 }, spin: 'full' };

export const at = (kind, rotation, x, y) => ({ piece: { kind, rotation, x, y }, spin: 'none' });

export const timed = (turns, msOf, more = () => ({})) => {
  let now = 0;
  return turns.map((turn, index) => {
    const beganAt = now;
    now += msOf(index);
    return { ...turn, time: { beganAt, lockedAt: now }, ...more(index) };
  });
};
