import { chooseMoves } from '../../shared/bot/levels';
import { reviewPlacement } from '../../shared/bot/review';
import { HINT_BUDGET, think } from '../../shared/bot/search';
import type { Placement, Situation } from '../../shared/bot/situation';

const JOBS = {
  hint: (situation: Situation): Placement[] => think(situation, HINT_BUDGET),
  review: reviewPlacement,
  move: chooseMoves,
};
export type Jobs = typeof JOBS;

export interface JobRequest {
  readonly job: keyof Jobs;
  readonly args: unknown[];
}

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  postMessage((JOBS[data.job] as (...args: unknown[]) => unknown)(...data.args));
});
