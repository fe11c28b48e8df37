import type { Goal, Situation } from '../engine/situation';
import { viewOf } from '../engine/situation';
import { RULES_VERSION } from '../rules';
import type { Ruleset } from '../rules/ruleset';
import { rulesFrom } from '../rules/stored';
import { classic } from './classic';
import { dig } from './dig';
import { marathon } from './marathon';
import type { Driver, Game, Mode, Ranking, Seat } from './mode';
import { positionAt } from './mode';
import { practice } from './practice';
import { rematch } from './rematch';
import type { Contest, ContestOf, ModeId } from './setup';
import { SPRINT_LINES, sprint } from './sprint';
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
  rematch,
};

export function modeOf(contest: Contest): Mode {
  return MODES[contest.mode];
}

export function rulesOf(contest: Contest): Ruleset {
  return rulesAsOf(RULES_VERSION, contest);
}

/** The rules of a game that was recorded under `rulesVersion`. */
export function rulesAsOf(rulesVersion: number, contest: Contest): Ruleset {
  return rulesFrom(modeOf(contest).rules?.(contest) ?? { rules: 'modern' }, rulesVersion);
}

export function seatsOf(contest: Contest, driver: Driver): Seat[] {
  return ([0, 1] as const).filter((seat) => modeOf(contest).drivers[seat] === driver);
}

/** Whether its results go into a top ten or a tally. */
export const keepsRecords = (mode: ModeId): boolean => !MODES[mode].isUnranked;

/** Whether two people play it. */
export const isDuel = (contest: Contest): boolean => seatsOf(contest, 'person').length > 1;

/** Whether the player can set its position. */
export const isSandbox = (contest: Contest): boolean => modeOf(contest).command !== undefined;

export function goalOf(contest: Contest): Goal {
  return rulesOf(contest).id === 'classic' ? 'classic' : modeOf(contest).goal;
}

export function viewAt(game: Game, seat: Seat): Situation {
  const position = positionAt(game, seat);
  const situation = viewOf(position, goalOf(game.setup.contest));
  return situation.goal === 'sprint' ? { ...situation, linesLeft: SPRINT_LINES - position.lines } : situation;
}

/** Undefined for a mode without a top ten. */
export function rankingOf(contest: Contest): Ranking | undefined {
  return modeOf(contest).ranking?.(contest);
}
