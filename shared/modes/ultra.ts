import { end, type Mode } from './mode';
import type { ContestOf } from './setup';

export const ULTRA_MS = 120_000;

export const ultra: Mode<ContestOf<'ultra'>> = {
  countdown: true,
  drivers: ['person'],
  goal: 'score',
  ranking: () => ({ by: 'score', table: 'ultra', counts: ['finished', 'toppedOut'] }),
  due: () => ULTRA_MS,
  runTimer: (game) => end(game, 'finished'),
};
