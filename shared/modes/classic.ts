import { classic as rules } from '../rules/classic';
import type { Mode } from './mode';
import type { ContestOf } from './setup';

export const classic: Mode<ContestOf<'classic'>> = {
  countdown: false,
  rules: () => rules,
  ranking: () => ({ by: 'score', table: 'classic', counts: ['finished', 'toppedOut', 'abandoned'] }),
};
