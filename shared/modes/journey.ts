// The modes whose levels follow the river.
import { PLACES } from '../scenes';
import type { Contest } from './setup';

const LINES_A_PLACE = 10;
export const RIVER_LINES = LINES_A_PLACE * PLACES.length;

export const isJourney = (contest: Contest): boolean =>
  contest.mode === 'marathon' || (contest.mode === 'classic' && contest.rising === true);

/** How far down the river a game begins, in lines. */
export const startOnRiver = (contest: Contest): number =>
  'level' in contest ? LINES_A_PLACE * (contest.level - 1) : 0;

export const levelOnRiver = (lines: number): number => Math.min(PLACES.length, 1 + Math.floor(lines / LINES_A_PLACE));
