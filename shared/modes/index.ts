import { RULES_VERSION, rulebookOf } from '../rules';
import type { Ruleset } from '../rules/ruleset';
import { classic } from './classic';
import { dig } from './dig';
import { marathon } from './marathon';
import type { Driver, Mode, Ranking, Seat } from './mode';
import { practice } from './practice';
import type { Contest, ContestOf, ModeId } from './setup';
import { sprint } from './sprint';
import { ultra } from './ultra';
import { duel, versus } from './versus';

const MODES: { [Id in ModeId]: Mode<ContestOf<Id>> } = {
  classic,
  marathon,
  sprint,
  ultra,
  dig,
  versus,
  duel,
  practice,
};

export function modeOf(contest: Contest): Mode {
  return MODES[contest.mode];
}

export function rulesOf(contest: Contest): Ruleset {
  return rulesAsOf(RULES_VERSION, contest);
}

/** The rules of a game that was recorded under `rulesVersion`. */
export function rulesAsOf(rulesVersion: number, contest: Contest): Ruleset {
  return rulebookOf(rulesVersion)[modeOf(contest).rules(contest)];
}

export function seatsOf(contest: Contest, driver: Driver): Seat[] {
  return ([0, 1] as const).filter((seat) => modeOf(contest).drivers[seat] === driver);
}

/** Undefined for a mode without a top ten. */
export function rankingOf(contest: Contest): Ranking | undefined {
  return modeOf(contest).ranking?.(contest);
}
