import { end, type Mode, soloist } from './mode';
import type { ContestOf } from './setup';

export const MARATHON_LINES = 150;

export const marathon: Mode<ContestOf<'marathon'>> = {
  countdown: true,
  drivers: ['person'],
  goal: 'score',
  ranking: ({ endless, level }) => ({
    by: 'score',
    table: `marathon-${endless ? 'endless' : MARATHON_LINES}-${level}`,
    counts: ['finished', 'toppedOut', 'abandoned'],
  }),
  prepare(game, { level }): void {
    const { position } = soloist(game);
    position.startLevel = level;
    position.levelsUp = true;
  },
  afterLock(game, { endless }): undefined {
    if (!endless && soloist(game).position.lines >= MARATHON_LINES) end(game, 'finished');
  },
};
