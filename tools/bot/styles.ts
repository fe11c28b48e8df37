// Games played as people play them, by programs that know nothing of the judge's weights.

import { createColumns, parseColumns } from '../../shared/bot/columns';
import { applyMove } from '../../shared/bot/moves';
import { type Budget, Search, think } from '../../shared/bot/search';
import { geometryOf, moveOf, placementOf } from '../../shared/bot/shapes';
import { profileIn, profileOf } from '../../shared/coach/profile';
import type { Placement } from '../../shared/engine/piece';
import { play } from '../../shared/engine/play';
import type { Goal, Situation } from '../../shared/engine/situation';
import type { Turn } from '../../shared/engine/turn';
import { OPENERS, type Opener } from '../../shared/openers';
import { modern } from '../../shared/rules/modern';
import type { BuildStage } from '../../shared/train/build';
import { dealOpener, followOpener } from '../../shared/train/build';
import { playSolo } from './selfplay';

const geometry = geometryOf(modern);
const STRONG: Budget = { width: 60 };
const KEPT = 6;
const LOOKAHEAD = 4;
const COMBO_HEIGHT = 12;

export function recordGame(
  goal: Goal,
  seed: number,
  pieces: number,
  choose: (situation: Situation, index: number) => Placement | undefined,
): Turn[] {
  const turns: Turn[] = [];
  playSolo({ goal, seed, pieces }, (situation) => {
    const played = choose(situation, turns.length);
    if (played) turns.push({ situation, played });
    return played;
  });
  return turns;
}

function placementsIn(situation: Situation): Placement[] {
  return new Search(situation, STRONG).firstMoves().map((move) => placementOf(geometry, move));
}

/** The first placement of the line whose steps cost least. A step that costs Infinity is not allowed. */
function cheapest(
  situation: Situation,
  cost: (from: Situation, placement: Placement) => number,
): Placement | undefined {
  let lines = [{ at: situation, first: undefined as Placement | undefined, total: 0 }];
  for (let depth = 0; depth < LOOKAHEAD; depth++) {
    const longer = lines
      .flatMap(({ at, first, total }) =>
        placementsIn(at).map((placement) => ({
          at,
          placement,
          first: first ?? placement,
          total: total / 2 + cost(at, placement),
        })),
      )
      .filter(({ total }) => total < Infinity)
      .sort((a, b) => a.total - b.total)
      .slice(0, KEPT * 2);
    if (longer.length === 0) break;
    lines = longer.map(({ at, placement, first, total }) => ({ at: play(at, placement).after, first, total }));
  }
  return lines[0]?.first;
}

function outcomeOf(
  { board }: Situation,
  placement: Placement,
): { heights: readonly number[]; holes: number; cleared: number } {
  const after = createColumns();
  const cleared = applyMove(geometry, parseColumns(modern, board), moveOf(geometry, placement), after);
  const { heights, holes, slotCells } = profileOf(geometry, after);
  return { heights, holes: holes + slotCells.length, cleared };
}

function unevenness(heights: readonly number[]): number {
  const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - (heights[x] as number)) ** 1.5, 0);
  return steps + (heights.length > 0 ? Math.max(...heights) - Math.min(...heights) : 0);
}

/** Stacks beside a well without covering a cell, and clears only quads: 9-0 with the well at 9, 6-3 with it at 6. */
export function stackingGame(goal: Goal, seed: number, well: number, pieces = 50): Turn[] {
  return recordGame(goal, seed, pieces, (situation) =>
    cheapest(situation, (from, placement) => {
      const { heights, holes, cleared } = outcomeOf(from, placement);
      if (holes > 0 || heights[well] !== 0 || (cleared !== 0 && cleared !== 0b1111)) return Infinity;
      return unevenness(heights.toSpliced(well, 1)) + 2 * Math.max(...heights);
    }),
  );
}

function longestCombo(situation: Situation, depth: number): { length: number; first?: Placement } {
  let best: { length: number; first?: Placement } = { length: 0 };
  for (const first of depth > 0 && situation.queue ? placementsIn(situation) : []) {
    if (outcomeOf(situation, first).cleared === 0) continue;
    const length = 1 + longestCombo(play(situation, first).after, depth - 1).length;
    if (length > best.length) best = { length, first };
  }
  return best;
}

/** Builds six columns beside a four-wide well that holds three cells, and then clears for as long as it can. */
export function fourWideGame(seed: number): Turn[] {
  let isClearing = false;
  return recordGame('attack', seed, 60, (situation) => {
    const walls = profileIn(situation).heights.slice(0, 6);
    const combo = isClearing || Math.min(...walls) >= COMBO_HEIGHT - 2 ? longestCombo(situation, 5).first : undefined;
    if (combo || isClearing) {
      isClearing = true;
      return combo;
    }
    return cheapest(situation, (from, placement) => {
      const { heights, holes, cleared } = outcomeOf(from, placement);
      const residue = heights.slice(6).reduce((sum, height) => sum + height);
      if (holes > 0 || cleared !== 0 || residue > 3) return Infinity;
      return unevenness(heights.slice(0, 6)) + (residue === 3 ? 0 : 20);
    });
  });
}

/** An opener built from a random bag. The bot then plays on. */
export function openerGame(seed: number, pieces = 21): { turns: Turn[]; setup: number } {
  const opener = OPENERS[seed % OPENERS.length] as Opener;
  const deal = dealOpener(opener, seed) as BuildStage;
  const progress = followOpener(opener, deal, []);
  const line = progress.state === 'building' ? progress.plan : [];
  const turns = recordGame(
    'attack',
    deal.seed,
    pieces,
    (situation, index) => line[index] ?? think(situation, STRONG)[0],
  );
  return { turns, setup: line.length };
}
