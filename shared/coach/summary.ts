import * as v from 'valibot';
import type { Turn } from '../engine/turn';
import { durationOf } from '../engine/turn';
import { fingeringOf } from './pace';
import { accuracy, type Verdict } from './verdict';

/** What is counted over many games. */
export const ReviewSummarySchema = v.object({
  /** The version of the coach that made it. A summary counts until another coach has replaced it. */
  coach: v.optional(v.string()),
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

export function summaryOf(turns: readonly Turn[], verdicts: readonly Verdict[]): ReviewSummary {
  return {
    accuracy: accuracy(verdicts),
    piecesPerSecond:
      (1000 * turns.length) /
      Math.max(
        1,
        turns.reduce((sum, turn) => sum + durationOf(turn), 0),
      ),
    faults: counted(verdicts.map(({ reasons }) => reasons[0]?.type)),
    misfingered: counted(turns.map(fingeringOf)),
  };
}
