import type { Ruleset } from '../rules/ruleset';
import { classic } from './classic';
import { dig } from './dig';
import { marathon } from './marathon';
import type { Mode, Ranking } from './mode';
import { practice } from './practice';
import type { Contest, ContestOf, ModeId } from './setup';
import { sprint } from './sprint';
import { ultra } from './ultra';
import { versus } from './versus';

const MODES: { [Id in ModeId]: Mode<ContestOf<Id>> } = { classic, marathon, sprint, ultra, dig, versus, practice };

export function modeOf(contest: Contest): Mode {
  return MODES[contest.mode];
}

export function rulesOf(contest: Contest): Ruleset {
  return modeOf(contest).rules(contest);
}

/** Undefined for a mode without a top ten. */
export function rankingOf(contest: Contest): Ranking | undefined {
  return modeOf(contest).ranking?.(contest);
}
