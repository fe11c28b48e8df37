import { risingFrom } from '../rules/classic';
import { type Mode, soloist } from './mode';
import type { ContestOf } from './setup';

export const classic: Mode<ContestOf<'classic'>> = {
  countdown: false,
  drivers: ['person'],
  rules: () => ({ rules: 'classic' }),
  goal: 'classic',
  ranking: ({ rising }) => ({
    by: 'score',
    table: rising ? 'classic-rising' : 'classic',
    counts: ['finished', 'toppedOut', 'abandoned'],
  }),
  prepare(game, { rising }): void {
    const { position } = soloist(game);
    if (rising) Object.assign(position, { rules: risingFrom(position.rules), levelsUp: true });
  },
};
