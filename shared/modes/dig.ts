import { raiseGarbage } from '../engine/board';
import { randomAt, STREAMS } from '../engine/random';
import { type DigProgress, end, type Game, type Mode, soloist } from './mode';
import type { ContestOf } from './setup';

const ROWS_SHOWN = 10;
const UNTOUCHED: DigProgress = { added: 0, cleared: 0, lastHole: 0 };

/** Returns how many rows rose. */
function topUp(game: Game, total: number): number {
  const before = game.dig ?? UNTOUCHED;
  const { rules, board } = soloist(game).position;
  let { added, lastHole } = before;
  for (; added < Math.min(total, before.cleared + ROWS_SHOWN); added++) {
    // After the first row, a step of 1 to 9 columns never lands under the hole above.
    const leastStep = added === 0 ? 0 : 1;
    const step = leastStep + randomAt(game.setup.seed, STREAMS.garbage, added, rules.width - leastStep);
    lastHole = (lastHole + step) % rules.width;
    if (!raiseGarbage(rules, board, lastHole)) end(game, 'toppedOut');
  }
  game.dig = { added, lastHole, cleared: before.cleared };
  return added - before.added;
}

export const dig: Mode<ContestOf<'dig'>> = {
  countdown: true,
  drivers: ['person'],
  goal: 'dig',
  ranking: ({ rows }) => ({ by: 'time', table: `dig-${rows}`, counts: ['finished'] }),
  prepare(game, { rows }): void {
    topUp(game, rows);
  },
  afterLock(game, contest, seat, lock, listen): undefined {
    const before = game.dig ?? UNTOUCHED;
    game.dig = { ...before, cleared: before.cleared + lock.garbageRows };
    if (game.dig.cleared >= contest.rows) end(game, 'finished');
    const rows = lock.lines === 0 ? topUp(game, contest.rows) : 0;
    if (rows > 0) listen({ type: 'garbageRose', rows }, seat, game);
  },
};
