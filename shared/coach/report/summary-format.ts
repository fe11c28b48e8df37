import * as v from 'valibot';

/** What a report needs of one side of a graded game. */
export const ReviewSummarySchema = v.object({
  /** The version of the coach that made it. A summary counts until another coach has replaced it. */
  coach: v.optional(v.string()),
  accuracy: v.number(),
  /** Of a race: the seconds that each habit cost, by topic. */
  seconds: v.optional(v.record(v.string(), v.number())),
  /** The listed faults by topic, and for a lost round its cause. */
  rounds: v.array(
    v.object({ pieces: v.number(), faults: v.record(v.string(), v.number()), defeat: v.optional(v.string()) }),
  ),
});
export type ReviewSummary = v.InferOutput<typeof ReviewSummarySchema>;
