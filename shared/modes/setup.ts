import * as v from 'valibot';
import type { Barrage } from '../engine/barrage';
import { boardProblem } from '../engine/board';
import { type Handling, HandlingSchema } from '../engine/handling';
import type { Layout } from '../engine/position';
import { MAX_SEED } from '../engine/random';
import { RULESETS } from '../rules';
import { KINDS } from '../rules/ruleset';
import { type StoredRules, StoredRulesSchema } from '../rules/stored';

export const MODE_IDS = ['classic', 'marathon', 'sprint', 'ultra', 'dig', 'versus', 'duel', 'practice'] as const;
export type ModeId = Contest['mode'];
/** All but a rematch, which is played from a round. */
export type ChosenMode = (typeof MODE_IDS)[number];

export const DIG_ROWS = [10, 18, 100] as const;
/** Weakest first. These are the ids in files. Players count the levels from 1 to 11. */
export const BOT_LEVELS = [1, 1.5, 2, 2.5, 3, 3.3, 3.6, 4, 4.3, 4.6, 5] as const;
/** The paces that any level can be given, by their ids in files, slowest first. */
export const PACES = [1, 2, 3, 3.5, 4, 4.3, 4.6, 5] as const;
export type Pace = (typeof PACES)[number];
export const PIECES_A_SECOND: Readonly<Record<Pace, number>> = {
  1: 0.5,
  2: 0.7,
  3: 1,
  3.5: 1.25,
  4: 1.5,
  4.3: 2,
  4.6: 2.5,
  5: 3,
};
export const MATCH_RULES = ['modern', 'league'] as const;
export type MatchRules = (typeof MATCH_RULES)[number];
export type BotLevel = (typeof BOT_LEVELS)[number];
/** The rounds that win a match. */
export const MATCH_LENGTHS = [1, 2, 3, 5, 7] as const;
/** Help for one seat of a duel: below zero for the left, and 2 is more than 1. */
export const HANDICAPS = [0, 1, 2, -2, -1] as const;
export const MAX_NAME_LENGTH = 20;
export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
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
  phase: v.optional(v.object({ ms: wholeNumber(), pieces: wholeNumber(), sent: wholeNumber(), spent: wholeNumber() })),
});

const MATCH_OPTIONS = { wins: v.optional(v.picklist(MATCH_LENGTHS)), rules: v.optional(v.picklist(MATCH_RULES)) };

export const ContestSchema = v.variant('mode', [
  v.object({ mode: v.literal('classic'), rising: v.optional(v.boolean()) }),
  v.object({ mode: v.literal('marathon'), endless: v.boolean(), level: wholeNumber(1, MAX_START_LEVEL) }),
  v.object({ mode: v.literal('sprint') }),
  v.object({ mode: v.literal('ultra') }),
  v.object({ mode: v.literal('dig'), rows: v.picklist(DIG_ROWS) }),
  v.object({
    mode: v.literal('versus'),
    level: v.picklist(BOT_LEVELS),
    /** If not the level's own. */
    pace: v.optional(v.picklist(PACES)),
    ...MATCH_OPTIONS,
  }),
  v.object({
    mode: v.literal('duel'),
    /** By seat. An empty one is the seat's own. */
    names: v.optional(v.tuple([NameSchema, NameSchema])),
    handicap: v.optional(v.picklist(HANDICAPS)),
    ...MATCH_OPTIONS,
  }),
  v.object({
    mode: v.literal('practice'),
    ...StoredRulesSchema.entries,
    gravity: v.boolean(),
    layout: v.optional(LayoutSchema),
    attackEvery: v.optional(v.picklist(ATTACK_INTERVALS)),
  }),
]);

/** A lost round, played again from some piece under the rival's real attacks. Like an exercise, it is not stored. */
export interface RematchContest extends StoredRules {
  readonly mode: 'rematch';
  readonly layout: Layout;
  readonly barrage: Barrage;
  /** Of the round's clock and its gravity. */
  readonly speed: number;
  readonly gravity: boolean;
}

/** A mode with the settings that change what is played. */
export type Contest = v.InferOutput<typeof ContestSchema> | RematchContest;
export type ContestOf<Id extends ModeId> = Extract<Contest, { mode: Id }>;

/** With its timed inputs, all that a game is. */
export interface Setup {
  readonly contest: Contest;
  readonly seed: number;
  readonly seedChosen: boolean;
  readonly handling: Handling;
  /** Of a second person. */
  readonly rightHandling?: Handling;
}

export const SetupSchema: v.GenericSchema<Setup> = v.pipe(
  v.object({
    contest: ContestSchema,
    seed: wholeNumber(0, MAX_SEED),
    seedChosen: v.boolean(),
    handling: HandlingSchema,
    rightHandling: v.optional(HandlingSchema),
  }),
  v.check(
    ({ contest }) => contest.mode !== 'practice' || !boardProblem(RULESETS[contest.rules], contest.layout?.board ?? []),
    'the starting board does not fit the well',
  ),
);

/** A game to be started. Without a seed, one is drawn. */
export interface NewGame {
  readonly contest: Contest;
  readonly seed?: number;
}
