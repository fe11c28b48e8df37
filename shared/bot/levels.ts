import type { Placement } from '../engine/piece';
import { randomAt, STREAMS } from '../engine/random';
import type { Goal } from '../engine/situation';
import type { BotLevel } from '../modes/setup';
import { type Budget, think } from './search';
import type { AnySituation } from './situation';

interface Skill {
  readonly budget: Budget;
  /** Level 1 plays as in Sprint: it clears lines as they come, which sends little. */
  readonly goal: Goal;
  readonly holds: boolean;
  /** Out of 100 pieces, how many go to one of the next best places instead. */
  readonly slips: number;
}

const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  1: { budget: { width: 1, depth: 1 }, goal: 'sprint', holds: false, slips: 45 },
  2: { budget: { width: 4, depth: 2 }, goal: 'attack', holds: true, slips: 12 },
  3: { budget: { width: 6, depth: 3 }, goal: 'attack', holds: true, slips: 4 },
  4: { budget: { width: 24, depth: 4 }, goal: 'attack', holds: true, slips: 0 },
  5: { budget: { width: 400, halfTurns: true }, goal: 'attack', holds: true, slips: 0 },
};

const SLIP_CHOICES = 5;

/** Every placement, in a level's order of choice. `salt` should differ from piece to piece: it decides the slips. */
export function chooseMoves(situation: AnySituation, level: BotLevel, salt: number): Placement[] {
  const { budget, goal, holds, slips } = SKILLS[level];
  const ranked = think({ ...situation, goal, canHold: situation.canHold && holds }, budget);
  if (randomAt(salt, STREAMS.bot, 0, 100) < slips) {
    ranked.unshift(...ranked.splice(1 + randomAt(salt, STREAMS.bot, 1, SLIP_CHOICES), 1));
  }
  return ranked;
}
