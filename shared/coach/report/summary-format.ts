import * as v from 'valibot';

/** What is counted over many games. */
export const ReviewSummarySchema = v.object({
  /** The version of the coach that made it. A summary counts until another coach has replaced it. */
  coach: v.optional(v.string()),
  accuracy: v.number(),
  /** Over the time in which a piece was in play. */
  piecesPerSecond: v.optional(v.number()),
  attackPerPiece: v.optional(v.number()),
  /** Garbage rows cleared, for each piece that was played with garbage in the well. */
  dugPerPiece: v.optional(v.number()),
  /** By topic. */
  habits: v.optional(v.record(v.string(), v.object({ cost: v.number(), count: v.number() }))),
  /** How many finesse faults there were with each placement, by `fingeringOf`. */
  misfingered: v.record(v.string(), v.number()),
});
export type ReviewSummary = v.InferOutput<typeof ReviewSummarySchema>;
