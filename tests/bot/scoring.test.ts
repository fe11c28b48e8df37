import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Search } from '../../shared/bot/search';
import { WEIGHTS } from '../../shared/bot/weights';
import { play } from '../../shared/engine/play';
import { surgeOf } from '../../shared/engine/scoring';
import { RULESETS } from '../../shared/rules';
import { kinds, situationWith } from './support';

const NOTHING = Object.fromEntries(Object.keys(WEIGHTS.attack).map((name) => [name, 0]));
/** Garbage with a gap that pieces can fill, under an overhang or not. */
const boards = fc
  .tuple(
    fc.integer({ min: 0, max: 6 }),
    fc.array(fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 5 }),
  )
  .map(([left, gaps]) =>
    gaps.map(([at, width]) => ('X'.repeat(left + at) + '.'.repeat(width)).padEnd(10, 'X').slice(0, 10)),
  );

/** With one weight at 1 and the rest at 0, a move's value is that feature. */
function valuesBy(feature, situation) {
  const search = new Search(situation, { width: 500, depth: 1, halfTurns: true }, { ...NOTHING, [feature]: 1 });
  return search
    .rank(search.firstMoves())
    .map(({ move, value }) => [play(situation, search.lookahead.placementsIn([move])[0]), value]);
}

test.each(['modern', 'league'])(
  'in %s the kernel attacks, cancels and lets garbage rise as the engine does',
  (rules) => {
    let attacks = 0;
    const property = fc.property(
      boards,
      kinds,
      fc.nat(6),
      fc.nat(8),
      fc.nat(12),
      (board, kind, combo, links, incoming) => {
        const situation = situationWith({
          rules,
          board,
          queue: kind,
          combo,
          backToBack: links > 0,
          chain: Math.max(0, links - 1),
          incoming,
        });
        for (const [{ lock, after }, value] of valuesBy('attack', situation)) {
          expect(value).toBe(lock.attack + surgeOf(RULESETS[rules].attack, after.chain));
          attacks += Number(lock.attack > 0);
        }
        for (const [{ after }, value] of valuesBy('peak', situation))
          expect(value).toBe(after.board.length + after.incoming);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(attacks).toBeGreaterThan(100);
  },
);
