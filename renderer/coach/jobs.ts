import { chooseMoves } from '../../shared/bot/levels';
import { reviewPlacement } from '../../shared/bot/review';
import { HINT_BUDGET, think } from '../../shared/bot/search';
import type { Placement, Situation } from '../../shared/bot/situation';

/** All that a worker can be asked. Arguments and answers are plain data. */
const JOBS = {
  hint: (situation: Situation): Placement[] => think(situation, HINT_BUDGET),
  review: reviewPlacement,
  move: chooseMoves,
};
export type Jobs = typeof JOBS;

export interface JobRequest {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
}

export function runJob({ job, args }: JobRequest): unknown {
  return (JOBS[job] as (...args: readonly unknown[]) => unknown)(...args);
}
