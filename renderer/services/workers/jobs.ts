import { chooseMoves } from '../../../shared/bot/levels';
import { perfectClearWithin } from '../../../shared/bot/reachable-clear';
import { think } from '../../../shared/bot/search';
import { advise, candidatesIn, reviewPlacement, reviewSuspects } from '../../../shared/coach';
import { matchFactsIn } from '../../../shared/coach/report/match-facts';
import { coachIn } from '../../../shared/coach/what-if';
import { EMPTY_LAYOUT } from '../../../shared/engine/position';
import { situationFrom } from '../../../shared/engine/situation';
import { modern } from '../../../shared/rules/modern';
import { allows, dealOpener, followOpener, rateOf } from '../../../shared/train/build';
import { correctionOf } from '../../../shared/train/correction';
import { openerIn } from '../../../shared/train/pasted';
import { puzzleOf, puzzleOfChance } from '../../../shared/train/puzzles';
import { wayOn } from '../../../shared/train/ways';

/** All that a worker can be asked. Arguments and answers are plain data. */
const JOBS = {
  hint: advise,
  review: reviewPlacement,
  suspects: reviewSuspects,
  candidates: candidatesIn,
  rematch: coachIn,
  matchFacts: matchFactsIn,
  move: chooseMoves,
  perfectClear: perfectClearWithin,
  wayOn,
  correction: correctionOf,
  puzzle: puzzleOf,
  puzzleOfChance,
  readOpener: openerIn,
  dealOpener,
  followOpener,
  rateOf,
  allows,
  /** The first grade is several times slower than the rest, while code is compiled and the book is laid out. */
  warmUp: (): void => {
    const situation = situationFrom(modern, 'attack', { ...EMPTY_LAYOUT, queue: 'TSZJ' });
    for (const placement of think(situation, { width: 30 }).slice(0, 1)) reviewPlacement(situation, placement);
  },
};
export type Jobs = typeof JOBS;

export interface JobRequest {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
}

export function runJob({ job, args }: JobRequest): unknown {
  return (JOBS[job] as (...args: readonly unknown[]) => unknown)(...args);
}
