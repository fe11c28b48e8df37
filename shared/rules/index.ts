import { classic } from './classic';
import { modern } from './modern';
import type { Ruleset, RulesId } from './ruleset';

/** Recorded in every replay. A change that alters any game's result needs a new version beside this one. */
export const RULES_VERSION = 1;

export const RULESETS: Readonly<Record<RulesId, Ruleset>> = { classic, modern };
