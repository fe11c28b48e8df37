import * as v from 'valibot';
import { accuracy, type Verdict } from '../bot/verdict';
import type { Moment } from '../replay/moments';
import { durationOf, fingeringOf } from './pace';

/** What is counted over many games. */
export const ReviewSummarySchema = v.object({
  accuracy: v.number(),
  /** Over the time in which a piece was in play. */
  piecesPerSecond: v.optional(v.number()),
  /** How many faults had each reason as their first. */
  faults: v.record(v.string(), v.number()),
  /** How many finesse faults there were with each placement, by `fingeringOf`. */
  misfingered: v.record(v.string(), v.number()),
});
export type ReviewSummary = v.InferOutput<typeof ReviewSummarySchema>;

export function counted(names: readonly (string | undefined)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) if (name) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export function summaryOf(moments: readonly Moment[], verdicts: readonly Verdict[]): ReviewSummary {
  return {
    accuracy: accuracy(verdicts),
    piecesPerSecond:
      (1000 * moments.length) /
      Math.max(
        1,
        moments.reduce((sum, moment) => sum + durationOf(moment), 0),
      ),
    faults: counted(verdicts.map(({ reasons }) => reasons[0]?.type)),
    misfingered: counted(moments.map(fingeringOf)),
  };
}
