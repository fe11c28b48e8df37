// The League weights against those that the bot has for Modern, on the real engine under League rules.
import { Search } from '../../shared/bot/search';
import { playStyleOf, WEIGHTS } from '../../shared/bot/weights';
import { spawnNext, topOut } from '../../shared/engine/actions';
import { type Host, SILENT } from '../../shared/engine/events';
import { type Exchange, exchangeGarbage } from '../../shared/engine/garbage';
import { ROUND_START } from '../../shared/engine/phase';
import { place } from '../../shared/engine/placement';
import { createPosition, EMPTY_LAYOUT, type Position } from '../../shared/engine/position';
import { randomAt, STREAMS } from '../../shared/engine/random';
import { viewOf } from '../../shared/engine/situation';
import { league } from '../../shared/rules/league';

/** Each side places two pieces a second, in turn. */
const TURN_MS = 250;

/** Whether the League weights win. They move first if the seed is even. */
export function winsRound(seed: number, width: number): boolean {
  const wells = [0, 1].map(() => createPosition(league, seed, { ...EMPTY_LAYOUT, phase: ROUND_START }));
  const [tuned, other] = wells as [Position, Position];
  let [now, attacks] = [0, 0];
  const host: Host = {
    ...SILENT,
    roundTime: () => now,
    afterLock(well, lock): Exchange {
      const exchange = exchangeGarbage(well, lock, { now });
      const rival = well === tuned ? other : tuned;
      const sent = exchange.sent.map((rows) => ({
        rows,
        hole: randomAt(seed, STREAMS.garbage, attacks++, league.width),
        readyAt: now + league.garbage.waitMs,
      }));
      rival.garbage = [...rival.garbage, ...sent];
      return exchange;
    },
  };
  for (const well of wells) spawnNext(well, host);
  for (let turn = seed; !tuned.over && !other.over; turn++) {
    const well = turn % 2 === 0 ? tuned : other;
    const situation = viewOf(well, 'attack');
    const weights = WEIGHTS[well === tuned ? 'league' : playStyleOf(situation)];
    const [placement] = new Search(situation, { width }, weights).placements();
    now += TURN_MS;
    if (placement) place(well, placement, host);
    else topOut(well, host);
  }
  return other.over;
}
