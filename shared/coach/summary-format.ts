import * as v from 'valibot';
import { PlacementSchema } from '../modes/stored-tree';
import { KINDS } from '../rules/ruleset';

/** A position in which the player passed over a T-spin or a perfect clear, and the line that leads to it. */
const MissedChanceSchema = v.object({
  theme: v.picklist(['t-spin', 'perfect-clear']),
  board: v.array(v.string()),
  hold: v.nullable(v.picklist(KINDS)),
  queue: v.string(),
  line: v.array(PlacementSchema),
});
export type MissedChance = v.InferOutput<typeof MissedChanceSchema>;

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
  /** Only for the player's own games. */
  chances: v.optional(v.array(MissedChanceSchema)),
  uses: v.optional(v.object({ pieces: v.number(), hold: v.number(), tuck: v.number(), spin: v.number() })),
});
export type ReviewSummary = v.InferOutput<typeof ReviewSummarySchema>;
