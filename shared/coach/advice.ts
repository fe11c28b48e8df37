// Lines for a player who does not know every skill.
import { placementKey } from '../bot/path';
import { playStyleOf } from '../bot/weights';
import type { Placement } from '../engine/piece';
import { play, playLine, type Step } from '../engine/play';
import { type Situation, SKILLS } from '../engine/situation';
import type { Context } from './context';
import { harmIn } from './facts/harm';
import { buriedBy } from './facts/set-up';
import { verdictOn } from './grade';
import { bestLine, plannerFor } from './lines';
import { preferenceIn } from './preference';
import { SKILLS_AT } from './skills';
import { LOSS } from './tuning';
import { explained, type Verdict } from './verdict';

/** The simplest good line that the player knows, or else the best that they know. Undefined if they know all there is. */
export function knownLine({ skills, ...situation }: Situation): Placement[] | undefined {
  if (!skills || SKILLS.every((skill) => skills[skill]) || situation.goal === 'classic') return undefined;
  const simpler = [SKILLS_AT.beginner, { ...SKILLS_AT.beginner, hold: skills.hold }];
  // Under garbage, lines that are merely good add up to a top-out.
  const tiers = playStyleOf(situation) === 'defence' ? [skills] : [...simpler, skills];
  let best: { line: Placement[]; loss: number } | undefined;
  for (const tier of new Map(tiers.map((each) => [JSON.stringify(each), each])).values()) {
    const line = bestLine({ ...situation, skills: tier });
    if (!line[0]) continue;
    const { loss } = verdictOn(play(situation, line[0]), { continuation: [] });
    if (loss < LOSS.inaccuracy) return line;
    if (loss < (best?.loss ?? Infinity)) best = { line, loss };
  }
  return best?.line;
}

/** The same grade, with a better line that asks only for the player's skills. If there is none, it says so. */
export function suited(verdict: Verdict, asked: Situation, step: Step, context: Context): Verdict {
  const line = verdict.reasons.length > 0 ? knownLine(asked) : undefined;
  if (!line) return verdict;
  const better = playLine(step.before, line);
  const followUp = plannerFor(asked).after(step.placement).line;
  const told = { ...verdict, best: line[0] as Placement, line, followUp };
  const first = better[0] as Step;
  if (verdict.rule === 'harm' && harmIn(step, context)?.isAvoidedBy(first)) return told;
  const { rules } = asked;
  if (verdict.rule === 'chance' && placementKey(rules, first.placement) === placementKey(rules, verdict.best))
    return told;
  const buried = buriedBy(step, context.continuation);
  const finding = verdict.rule === 'preference' && preferenceIn(playLine(step.before, followUp), better, buried);
  return finding ? { ...told, ...explained(finding) } : { ...verdict, isAdvanced: true };
}
