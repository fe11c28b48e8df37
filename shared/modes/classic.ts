import type { Mode } from './mode';
import type { ContestOf } from './setup';

export const classic: Mode<ContestOf<'classic'>> = {
  countdown: false,
  drivers: ['person'],
  rules: () => ({ rules: 'classic' }),
  goal: 'classic',
  ranking: () => ({ by: 'score', table: 'classic', counts: ['finished', 'toppedOut', 'abandoned'] }),
};
