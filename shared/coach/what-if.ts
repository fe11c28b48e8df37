// A round played on from some piece, at the player's own pace, under the rival's real attacks.
import { lockTimeIn } from '../engine/barrage';
import { formatBoard } from '../engine/board';
import { DEFAULT_HANDLING } from '../engine/handling';
import type { Hands } from '../engine/hands';
import type { Placement } from '../engine/piece';
import type { Situation } from '../engine/situation';
import type { Turn } from '../engine/turn';
import { viewAt } from '../modes';
import { advance, applyInput, createGame } from '../modes/game';
import { soloist } from '../modes/mode';
import { type Rematch, rowsReceived, startOf } from '../modes/rematch';
import type { Setup } from '../modes/setup';
import { advise } from '.';

export interface WhatIf {
  readonly placements: Placement[];
  /** After each, with the garbage that rose. */
  readonly boards: string[][];
  readonly received: number;
  /** Null if the placements ended before the round did. */
  readonly survived: boolean | null;
}

/** The pieces wait where they come, since their times are given. */
export function setupWithoutGravity({ contest, seed }: Rematch): Setup {
  return { contest: { ...contest, speed: 1, gravity: false }, seed, seedChosen: true, handling: DEFAULT_HANDLING };
}

/** `choose` sees only what the player would have. */
export function whatIf(
  rematch: Rematch,
  choose: (situation: Situation, index: number) => Placement | undefined,
): WhatIf {
  const game = createGame(setupWithoutGravity(rematch));
  const { position } = soloist(game);
  const [placements, boards]: [Placement[], string[][]] = [[], []];
  advance(game, 0);
  while (!game.outcome) {
    const placement = choose({ ...viewAt(game, 0), unseen: undefined }, placements.length);
    if (!placement) break;
    const time = lockTimeIn(rematch.contest.barrage, position.phase) - startOf(rematch.contest);
    applyInput(game, time, { type: 'place', placement });
    placements.push(placement);
    boards.push(formatBoard(position.rules, position.board));
  }
  return { placements, boards, received: rowsReceived(game), survived: game.outcome && game.outcome === 'finished' };
}

/** It makes only the placements that were within the player's reach. */
export function coachIn(rematch: Rematch, hands?: Hands): WhatIf {
  return whatIf(rematch, (situation) => advise({ ...situation, hands })[0] ?? advise(situation)[0]);
}

/** A rematch begins a few pieces before the last climb from half the well, and within so many of the end. */
const RUN_UP = { beforeClimb: 3, fewest: 20, most: 40 };

export function rematchStart(turns: readonly Turn[]): number {
  const climb = turns.findLastIndex(({ situation: { board, rules } }) => board.length <= rules.visibleRows / 2);
  const pieces = Math.max(RUN_UP.fewest, Math.min(RUN_UP.most, turns.length - climb + RUN_UP.beforeClimb));
  return Math.max(0, turns.length - pieces);
}
