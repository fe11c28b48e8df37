import type { Rulebook } from './ruleset';
import { RULEBOOKS } from './versions';

/** New games are played under this version, and record it. */
export const RULES_VERSION = RULEBOOKS.length;

export function rulebookOf(version: number): Rulebook {
  const rulebook = RULEBOOKS[version - 1];
  if (!rulebook) throw new RangeError(`there are no rules of version ${version}`);
  return rulebook;
}

export const RULESETS: Rulebook = rulebookOf(RULES_VERSION);
