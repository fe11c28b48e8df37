import { end, type Mode, soloist } from './mode';
import type { ContestOf } from './setup';

export const SPRINT_LINES = 40;

export const sprint: Mode<ContestOf<'sprint'>> = {
  countdown: true,
  drivers: ['person'],
  goal: 'sprint',
  ranking: () => ({ by: 'time', table: 'sprint', counts: ['finished'] }),
  afterLock(game): undefined {
    if (soloist(game).position.lines >= SPRINT_LINES) end(game, 'finished');
  },
};
