import type { Placement } from '../engine/piece';
import { randomAt, STREAMS } from '../engine/random';
import type { Goal, Situation } from '../engine/situation';
import type { BotLevel } from '../modes/setup';
import { KINDS } from '../rules/ruleset';
import { sumOf } from '../sum';
import type { Branch, Budget } from './search';
import { Search } from './search';
import type { Move } from './shapes';
import { moveKind } from './shapes';

interface Skill {
  readonly budget: Budget;
  /** Level 1 plays as in Sprint: it clears lines as they come, which sends little. */
  readonly goal: Goal;
  /** The value that it gives up rather than hold. */
  readonly holdCost: number;
  /** Out of 100 calm pieces, how many go to another place than the best. */
  readonly slips: number;
  /** A place that looks this much worse than the best is a third as likely a slip. */
  readonly blur: number;
}

const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  1: { budget: { width: 1, depth: 1 }, goal: 'sprint', holdCost: Infinity, slips: 45, blur: 90 },
  1.5: { budget: { width: 2, depth: 2 }, goal: 'attack', holdCost: 60, slips: 30, blur: 80 },
  2: { budget: { width: 4, depth: 2 }, goal: 'attack', holdCost: 40, slips: 17, blur: 70 },
  2.5: { budget: { width: 4, depth: 2 }, goal: 'attack', holdCost: 30, slips: 11, blur: 70 },
  3: { budget: { width: 6, depth: 3 }, goal: 'attack', holdCost: 30, slips: 9, blur: 70 },
  3.3: { budget: { width: 4, depth: 2 }, goal: 'attack', holdCost: 30, slips: 6.5, blur: 70 },
  3.6: { budget: { width: 10, depth: 3 }, goal: 'attack', holdCost: 25, slips: 5, blur: 70 },
  4: { budget: { width: 24, depth: 4 }, goal: 'attack', holdCost: 10, slips: 3.4, blur: 60 },
  4.3: { budget: { width: 40, depth: 5 }, goal: 'attack', holdCost: 5, slips: 2, blur: 50 },
  4.6: { budget: { width: 100 }, goal: 'attack', holdCost: 0, slips: 0.9, blur: 40 },
  5: { budget: { width: 400, halfTurns: true }, goal: 'attack', holdCost: 0, slips: 0, blur: 0 },
};

/** Pressure begins with this many rows stacked or waiting, and each `doubling` more adds as many slips again. */
const PRESSURE = { calm: 8, doubling: 8 };
const GRAIN = 1_000_000;

function slipChance({ board, incoming }: Situation, { slips }: Skill): number {
  return (slips / 100) * (1 + Math.max(0, board.length + incoming - PRESSURE.calm) / PRESSURE.doubling);
}

/** Another place that looks about as good at a glance, which is to say without the pieces to come. `luck` is from 0 to 1. */
function nearMiss(situation: Situation, best: Move, blur: number, luck: number): Move {
  const glance = new Search(situation, { width: 1, depth: 1 });
  const others = glance
    .rank(glance.firstMoves())
    .filter(({ move }) => move !== best && moveKind(move) === moveKind(best));
  const weights = others.map(({ value }) => Math.exp((value - (others[0]?.value ?? 0)) / blur));
  let left = luck * sumOf(weights, Number);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left <= 0) return (others[index] as Branch).move;
  }
  return best;
}

/** Every placement, in a level's order of choice. `salt` should differ from piece to piece: it decides the slips. */
export function chooseMoves(asked: Situation, level: BotLevel, salt: number): Placement[] {
  const skill = SKILLS[level];
  const { budget, goal, holdCost, blur } = skill;
  const situation = { ...asked, goal, canHold: asked.canHold && holdCost < Infinity };
  const search = new Search(situation, budget);
  const ranked = search.rank(search.firstMoves());
  const [best] = ranked;
  if (!best) return [];
  const plain = ranked.find(({ move, depth }) => KINDS[moveKind(move)] === situation.queue[0] && depth === best.depth);
  const meant = plain && best.value - plain.value < holdCost ? plain.move : best.move;
  const luck = (draw: number): number => randomAt(salt, STREAMS.bot, draw, GRAIN) / GRAIN;
  const chosen = luck(0) < slipChance(situation, skill) ? nearMiss(situation, meant, blur, luck(1)) : meant;
  return search.lookahead.placementsAfter(
    [],
    [chosen, ...ranked.map(({ move }) => move).filter((move) => move !== chosen)],
  );
}
