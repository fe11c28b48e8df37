import * as v from 'valibot';
import { RULES_VERSION, rulebookOf } from '.';
import { RULES_IDS, type RuleChanges, type Ruleset } from './ruleset';

const upTo = (most: number, least = 0): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const count = (most: number): v.GenericSchema<number> => v.pipe(upTo(most), v.integer());
const rows = v.pipe(v.array(upTo(100)), v.maxLength(30));

const GrowthSchema = v.object({ afterMs: upTo(1e12), perSecond: upTo(1e12) });

export const RuleChangesSchema: v.GenericSchema<RuleChanges> = v.object({
  clutch: v.boolean(),
  spins: v.object({ fifthKickInto: v.pipe(v.array(count(3)), v.maxLength(4)), anyPiece: v.boolean() }),
  attack: v.object({
    clear: v.object({ none: rows, mini: rows, full: rows }),
    perfectClear: rows,
    backToBack: count(100),
    chaining: v.boolean(),
    combo: v.union([rows, v.literal('multiplier')]),
    surge: v.nullable(v.object({ at: count(1000), base: count(100) })),
    perfectLinks: count(100),
    digBonus: count(100),
    multiplier: upTo(100),
    growth: v.optional(GrowthSchema),
  }),
  garbage: v.object({ waitMs: upTo(600_000), cap: count(40), opener: v.optional(upTo(1e9)) }),
  gravity: v.optional(v.object({ start: upTo(1e12), growth: GrowthSchema })),
});

/** A ruleset in a file: its preset, the rulebook of that preset, and what another game's options changed. */
export const StoredRulesSchema = v.object({
  rules: v.picklist(RULES_IDS),
  rulesVersion: v.optional(v.pipe(upTo(RULES_VERSION, 1), v.integer())),
  changes: v.optional(RuleChangesSchema),
});
export type StoredRules = v.InferOutput<typeof StoredRulesSchema>;

export function withChanges(preset: Ruleset, changes: RuleChanges | undefined): Ruleset {
  return changes ? { ...preset, ...changes, changes } : preset;
}

export function storedRules({ id, version, changes }: Ruleset): StoredRules {
  return { rules: id, rulesVersion: version, ...(changes && { changes }) };
}

/** `implied` is the version of a file that names none. */
export function rulesFrom({ rules, rulesVersion, changes }: StoredRules, implied = 1): Ruleset {
  return withChanges(rulebookOf(rulesVersion ?? implied)[rules], changes);
}
