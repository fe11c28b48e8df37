import { modern } from '../rules/modern';
import { end, type Mode } from './mode';
import type { ContestOf } from './setup';

export const SPRINT_LINES = 40;

export const sprint: Mode<ContestOf<'sprint'>> = {
  countdown: true,
  rules: () => modern,
  ranking: () => ({ by: 'time', table: 'sprint', counts: ['finished'] }),
  afterLock(game): void {
    if (game.players[0].position.lines >= SPRINT_LINES) end(game, 'finished');
  },
};
