import { end, type Mode, soloist } from './mode';
import type { ContestOf } from './setup';

export const SPRINT_LINES = 40;

export const sprint: Mode<ContestOf<'sprint'>> = {
  countdown: true,
  drivers: ['person'],
  rules: () => 'modern',
  ranking: () => ({ by: 'time', table: 'sprint', counts: ['finished'] }),
  afterLock(game): void {
    if (soloist(game).position.lines >= SPRINT_LINES) end(game, 'finished');
  },
};
