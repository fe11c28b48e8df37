import { modern } from '../rules/modern';
import { end, type Mode } from './mode';
import type { ContestOf } from './setup';

export const MARATHON_LINES = 150;

export const marathon: Mode<ContestOf<'marathon'>> = {
  countdown: true,
  rules: () => modern,
  ranking: ({ endless, level }) => ({
    by: 'score',
    table: `marathon-${endless ? 'endless' : MARATHON_LINES}-${level}`,
    counts: ['finished', 'toppedOut', 'abandoned'],
  }),
  prepare({ players: [{ position }] }, { level }): void {
    position.startLevel = level;
    position.levelsUp = true;
  },
  afterLock(game, { endless }): void {
    if (!endless && game.players[0].position.lines >= MARATHON_LINES) end(game, 'finished');
  },
};
