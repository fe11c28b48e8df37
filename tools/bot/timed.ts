import { think } from '../../shared/bot/search';
import type { Placement } from '../../shared/engine/piece';
import type { Situation } from '../../shared/engine/situation';

const FIRST_WIDTH_PER_MS = 4;
const MAX_WIDTH = 20_000;
/** A search aims at this share of its time, so that few are cut short, and is cut short a little before the end. */
const AIM = 0.8;
const CUT = 0.95;

/** A thinker that takes about `ms` for each piece, by fitting the search's width to the speed of the last ones. */
export function timedThinker(ms: number): (situation: Situation) => Placement[] {
  let width = Math.min(ms * FIRST_WIDTH_PER_MS, MAX_WIDTH);
  return (situation) => {
    const startedAt = performance.now();
    const stop = (): boolean => performance.now() - startedAt > ms * CUT;
    const ranked = think(situation, { width: Math.ceil(width), stop });
    const spare = (ms * AIM) / (performance.now() - startedAt);
    width = Math.min(Math.max(width * Math.sqrt(Math.min(spare, 2)), 1), MAX_WIDTH);
    return ranked;
  };
}
