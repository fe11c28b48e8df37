import * as v from 'valibot';
import { boardProblem } from '../engine/board';
import { HandlingSchema } from '../engine/handling';
import type { Layout } from '../engine/position';
import { MAX_SEED } from '../engine/random';
import { RULESETS } from '../rules';
import { KINDS } from '../rules/ruleset';
import { StoredRulesSchema } from '../rules/stored';

export const MODE_IDS = ['classic', 'marathon', 'sprint', 'ultra', 'dig', 'versus', 'duel', 'practice'] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const DIG_ROWS = [10, 18, 100] as const;
/** Weakest first. Files name a level by its number, so those between the first five are fractions. */
export const BOT_LEVELS = [1, 1.5, 2, 2.5, 3, 3.3, 3.6, 4, 4.3, 4.6, 5] as const;
/** The levels whose pace any other can be given. */
export const PACE_LEVELS = [1, 2, 3, 4, 5] as const;
export type PaceLevel = (typeof PACE_LEVELS)[number];
export type BotLevel = (typeof BOT_LEVELS)[number];
/** The rounds that win a match. */
export const MATCH_LENGTHS = [1, 2, 3, 5, 7] as const;
export const MAX_START_LEVEL = 15;
export const START_LEVELS = Array.from({ length: MAX_START_LEVEL }, (_, index) => index + 1);
/** The pieces between two attacks in Practice; 0 is none. */
export const ATTACK_INTERVALS = [0, 14, 7, 4] as const;
export type AttackInterval = (typeof ATTACK_INTERVALS)[number];
export const MAX_QUEUE_LENGTH = 1000;

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const LayoutSchema: v.GenericSchema<Layout> = v.object({
  board: v.pipe(v.array(v.pipe(v.string(), v.maxLength(10))), v.maxLength(40)),
  queue: v.pipe(v.string(), v.maxLength(MAX_QUEUE_LENGTH), v.regex(/^[IJLOSTZ]*$/)),
  drawn: wholeNumber(0, 2 ** 31),
  hold: v.nullable(v.picklist(KINDS)),
  combo: wholeNumber(0, 10_000),
  backToBack: v.boolean(),
  chain: v.optional(wholeNumber(0, 1_000_000)),
  garbage: v.optional(
    v.pipe(v.array(v.object({ rows: wholeNumber(1, 10_000), hole: v.nullable(wholeNumber(0, 9)) })), v.maxLength(1000)),
  ),
});

/** A mode with the settings that change what is played. */
export const ContestSchema = v.variant('mode', [
  v.object({ mode: v.literal('classic') }),
  v.object({ mode: v.literal('marathon'), endless: v.boolean(), level: wholeNumber(1, MAX_START_LEVEL) }),
  v.object({ mode: v.literal('sprint') }),
  v.object({ mode: v.literal('ultra') }),
  v.object({ mode: v.literal('dig'), rows: v.picklist(DIG_ROWS) }),
  v.object({
    mode: v.literal('versus'),
    level: v.picklist(BOT_LEVELS),
    /** The level at whose pace the bot plays, if not its own. */
    pace: v.optional(v.picklist(PACE_LEVELS)),
    wins: v.optional(v.picklist(MATCH_LENGTHS)),
  }),
  v.object({ mode: v.literal('duel'), wins: v.optional(v.picklist(MATCH_LENGTHS)) }),
  v.object({
    mode: v.literal('practice'),
    ...StoredRulesSchema.entries,
    gravity: v.boolean(),
    layout: v.optional(LayoutSchema),
    attackEvery: v.optional(v.picklist(ATTACK_INTERVALS)),
  }),
]);
export type Contest = v.InferOutput<typeof ContestSchema>;
export type ContestOf<Id extends ModeId> = Extract<Contest, { mode: Id }>;

/** With its timed inputs, all that a game is. */
export const SetupSchema = v.pipe(
  v.object({
    contest: ContestSchema,
    seed: wholeNumber(0, MAX_SEED),
    seedChosen: v.boolean(),
    handling: HandlingSchema,
    /** Of a second person. */
    rightHandling: v.optional(HandlingSchema),
  }),
  v.check(
    ({ contest }) => contest.mode !== 'practice' || !boardProblem(RULESETS[contest.rules], contest.layout?.board ?? []),
    'the starting board does not fit the well',
  ),
);
export type Setup = v.InferOutput<typeof SetupSchema>;

/** A game to be started. Without a seed, one is drawn. */
export interface NewGame {
  readonly contest: Contest;
  readonly seed?: number;
}
