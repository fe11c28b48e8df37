import * as v from 'valibot';

export const BUTTONS = ['left', 'right', 'soft', 'hard', 'cw', 'ccw', 'flip', 'hold'] as const;
export type Button = (typeof BUTTONS)[number];

export const HANDLING_LIMITS = { dasMs: 500, arrMs: 200, softDropMs: 200, dasCutMs: 300 } as const;

const upTo = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit));

export const HandlingSchema = v.object({
  /** How long a direction is held before it repeats. */
  dasMs: upTo(HANDLING_LIMITS.dasMs),
  /** Between repeats; 0 is instant. */
  arrMs: upTo(HANDLING_LIMITS.arrMs),
  /** A row of soft drop; 0 is instant. */
  softDropMs: upTo(HANDLING_LIMITS.softDropMs),
  /** A pause in auto-repeat after a turn or a spawn. */
  dasCutMs: upTo(HANDLING_LIMITS.dasCutMs),
});
export type Handling = v.InferOutput<typeof HandlingSchema>;

export const DEFAULT_HANDLING: Handling = { dasMs: 167, arrMs: 33, softDropMs: 33, dasCutMs: 0 };
