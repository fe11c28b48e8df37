// A fumen has no place for rules, so the first page's remark may begin with ours: "[league]", or "[modern sprint]".
import * as v from 'valibot';
import { GOALS, type Goal, type Situation } from '../engine/situation';
import { parseLoosely } from '../loose-json';
import { RULESETS } from '../rules';
import { RULES_IDS, type RuleChanges, type Ruleset, type RulesId } from '../rules/ruleset';
import { RuleChangesSchema, withChanges } from '../rules/stored';

export type Heading = Pick<Situation, 'rules' | 'goal'>;

const HEADING = new RegExp(`^\\[(${RULES_IDS.join('|')})(?: (${GOALS.join('|')}))?(?: (\\{[^ ]*\\}))?\\] ?`);

/** Only what another game's options made different from the preset. */
function changesIn({ id, changes }: Ruleset): string {
  const preset = v.parse(RuleChangesSchema, RULESETS[id]);
  const differing = Object.entries(changes ? v.parse(RuleChangesSchema, changes) : {}).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(preset[name as keyof RuleChanges]),
  );
  return differing.length > 0 ? JSON.stringify(Object.fromEntries(differing)) : '';
}

/** Modern Versus needs none, unless the remark would be taken for one. */
export function withHeading({ rules, goal }: Heading, remark = ''): string {
  const parts = [rules.id, goal === 'attack' ? '' : goal, changesIn(rules)].filter(Boolean).join(' ');
  if (parts === 'modern' && !HEADING.test(remark)) return remark;
  return remark ? `[${parts}] ${remark}` : `[${parts}]`;
}

export function splitHeading(remark: string): { heading?: Heading; remark: string } {
  const [found, id, goal = 'attack', differing] = HEADING.exec(remark) ?? [];
  // A fumen's well is too wide for Classic.
  if (!found || id === 'classic' || goal === 'classic') return { remark };
  const preset = RULESETS[id as RulesId];
  const changes = v.safeParse(RuleChangesSchema, { ...preset, ...Object(parseLoosely(differing ?? '{}').value) });
  if (!changes.success) return { remark };
  const rules = withChanges(preset, differing ? changes.output : undefined);
  return { heading: { rules, goal: goal as Goal }, remark: remark.slice(found.length) };
}
