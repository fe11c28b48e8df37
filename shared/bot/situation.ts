// For scripts that were written against a release, in which a situation named its rules by their id.
import { type Layout, layoutOf, type Position } from '../engine/position';
import { type Goal, type Situation, situationFrom } from '../engine/situation';
import { goalOf } from '../modes';
import type { Game, Seat } from '../modes/mode';
import { positionAt } from '../modes/mode';
import { incomingRows } from '../modes/versus';
import { RULES_VERSION } from '../rules';
import type { Ruleset } from '../rules/ruleset';
import { rulesFrom, type StoredRules, storedRules } from '../rules/stored';

export { goalOf };

export type ReleasedSituation = Omit<Situation, 'rules' | 'chain'> & StoredRules & { readonly chain?: number };
export type AnySituation = Situation | ReleasedSituation;

export function withRuleset(situation: AnySituation): Situation {
  const isReleased = typeof situation.rules === 'string';
  return {
    chain: 0,
    ...situation,
    rules: isReleased ? rulesFrom(situation as StoredRules, RULES_VERSION) : (situation as Situation).rules,
  };
}

export function situationOf(rules: Ruleset, goal: Goal, layout: Layout, incoming = 0): ReleasedSituation {
  const { unseen: _, chain, ...seen } = situationFrom(rules, goal, layout);
  const isPreset = rules.version === RULES_VERSION && !rules.changes;
  return { ...seen, ...(isPreset ? { rules: rules.id } : storedRules(rules)), ...(chain > 0 && { chain }), incoming };
}

export function situationIn(position: Position, goal: Goal, incoming = 0): ReleasedSituation {
  const { rules, holdUsed } = position;
  return { ...situationOf(rules, goal, layoutOf(position), incoming), canHold: rules.hold && !holdUsed };
}

export function situationAt(game: Game, seat: Seat): ReleasedSituation {
  return situationIn(positionAt(game, seat), goalOf(game.setup.contest), incomingRows(game, seat));
}
