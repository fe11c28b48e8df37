import { createColumns } from '../bot/columns';
import { generateMoves, MAX_MOVES } from '../bot/moves';
import { geometryOf, placementOf } from '../bot/shapes';
import { parseBoard } from '../engine/board';
import { shortestKeys } from '../engine/finesse';
import type { Placement } from '../engine/piece';
import { randomAt, STREAMS } from '../engine/random';
import { modern } from '../rules/modern';
import { KINDS } from '../rules/ruleset';

/** One placement in an empty well, named by its piece and its fewest keys. */
export interface Fingering {
  readonly name: string;
  readonly placement: Placement;
}

/** The placements that have been misfingered come up this share of the time, however few they are. */
const FAVOURED_PERCENT = 70;

export function allFingerings(): Fingering[] {
  const moves = new Int32Array(MAX_MOVES);
  const board = parseBoard(modern, []);
  return KINDS.flatMap((kind, index) =>
    [...moves.subarray(0, generateMoves(geometryOf(modern), createColumns(), index, false, moves))].map((move) => {
      const placement = placementOf(geometryOf(modern), move);
      return { name: [kind, ...(shortestKeys(modern, board, placement.piece) ?? [])].join(' '), placement };
    }),
  );
}

/** `misses` is by name. */
export function pickFingering(misses: Readonly<Record<string, number>>, seed: number): Fingering {
  const all = allFingerings().filter(({ name }) => name.includes(' '));
  const favoured = all.flatMap((fingering) =>
    Array<Fingering>(Math.min(10, misses[fingering.name] ?? 0)).fill(fingering),
  );
  const pool = favoured.length > 0 && randomAt(seed, STREAMS.training, 0, 100) < FAVOURED_PERCENT ? favoured : all;
  return pool[randomAt(seed, STREAMS.training, 1, pool.length)] as Fingering;
}
