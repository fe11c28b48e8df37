import { spawnNext, topOut } from '../../shared/engine/actions';
import { raiseGarbage, stackHeight } from '../../shared/engine/board';
import { type Host, SILENT } from '../../shared/engine/events';
import type { Exchange } from '../../shared/engine/garbage';
import { exchangeGarbage, garbageOf } from '../../shared/engine/garbage';
import type { Placement } from '../../shared/engine/piece';
import { place } from '../../shared/engine/placement';
import { createPosition, type Position } from '../../shared/engine/position';
import { randomAt, STREAMS } from '../../shared/engine/random';
import type { Goal, Situation } from '../../shared/engine/situation';
import { viewOf } from '../../shared/engine/situation';
import { RULESETS } from '../../shared/rules';
import type { Ruleset } from '../../shared/rules/ruleset';

/** Seeds from here up are for measuring. The tuner draws its own from below. */
export const FIRST_UNSEEN_SEED = 2_000_000_000;

const DIG_ROWS = 10;
const MAX_ATTACK = 6;

export interface Solo {
  readonly goal: Goal;
  /** Modern, or Classic for that goal. */
  readonly rules?: Ruleset;
  readonly seed: number;
  readonly pieces: number;
  /** Garbage rows sent at the player for each piece, on average. */
  readonly pressure?: number;
}

export interface SoloResult {
  readonly position: Position;
  /** Garbage rows cleared. */
  readonly dug: number;
  /** The stack's height after each piece. */
  readonly heights: readonly number[];
}

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, value) => sum + value, 0) / numbers.length;
}

/** An untimed game on the real engine. Dig has no end of garbage. */
export function playSolo(solo: Solo, choose: (situation: Situation) => Placement | undefined): SoloResult {
  const { goal, seed, pieces, pressure = 0 } = solo;
  const { rules = RULESETS[goal === 'classic' ? 'classic' : 'modern'] } = solo;
  const position = createPosition(rules, seed);
  let draws = 0;
  const draw = (limit: number): number => randomAt(seed, STREAMS.garbage, draws++, limit);
  let hole = 0;
  let raised = 0;
  let dug = 0;
  const chooseHole = (): number => {
    hole = (hole + 1 + draw(rules.width - 1)) % rules.width;
    return hole;
  };
  const topUp = (): void => {
    for (; goal === 'dig' && raised - dug < DIG_ROWS; raised++) raiseGarbage(rules, position.board, chooseHole());
  };
  const host: Host = {
    ...SILENT,
    afterLock(_position, lock): Exchange {
      dug += lock.garbageRows;
      if (lock.lines === 0) topUp();
      const exchange = exchangeGarbage(position, lock, { chooseHole });
      const rows = 1 + draw(MAX_ATTACK);
      if (draw(1000) < (2000 * pressure) / (MAX_ATTACK + 1))
        position.garbage = [...position.garbage, ...garbageOf(rows)];
      return exchange;
    },
  };

  topUp();
  spawnNext(position, host);
  const heights: number[] = [];
  while (!position.over && position.pieces < pieces) {
    const placement = choose(viewOf(position, goal));
    if (placement) place(position, placement, host);
    else topOut(position, host);
    heights.push(stackHeight(rules, position.board));
  }
  return { position, dug, heights };
}
