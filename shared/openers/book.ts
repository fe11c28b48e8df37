import { parseColumns } from '../bot/columns';
import { ANY_PIECE, Blueprint, type Stage, type Supply } from '../diagram/blueprint';
import { mirroredRows } from '../diagram/rows';
import type { Placement } from '../engine/piece';
import { bottomRow, shifted } from '../engine/piece';
import { play } from '../engine/play';
import type { Situation } from '../engine/situation';
import { modern } from '../rules/modern';
import { fourWideOf } from './four-wide';
import { BOOK, shapesOf } from './shapes';

/** An opener is safe on this much garbage, risen or waiting. */
const MOST_GARBAGE = 10;
/** No shape is higher. */
const MOST_ROWS = 10;
const GARBAGE_ROW = /^(X*\.X*|#+)$/;

export interface BookLine {
  readonly opener: string;
  /** As far as the pieces are in view. */
  readonly placements: Placement[];
}

let pages: { opener: string; blueprint: Blueprint }[] | undefined;

/** The player's own stack, which garbage may have lifted. */
function stackOf(board: readonly string[]): readonly string[] {
  return board.slice(0, board.findLastIndex((row) => !GARBAGE_ROW.test(row)) + 1);
}

function mayBeOpening({ goal, board, incoming }: Situation): boolean {
  const { length } = stackOf(board);
  return (
    (goal === 'attack' || goal === 'score') && length <= MOST_ROWS && board.length - length + incoming <= MOST_GARBAGE
  );
}

function* pagesFor(board: readonly string[]): Generator<{ opener: string; blueprint: Blueprint; stages: Stage[] }> {
  pages ??= Object.keys(BOOK).flatMap((opener) =>
    shapesOf(opener).flatMap((shape) =>
      [shape.rows, mirroredRows(shape.rows)].map((rows) => ({
        opener,
        blueprint: new Blueprint({ ...shape, rows }),
      })),
    ),
  );
  const columns = parseColumns(modern, stackOf(board));
  for (const page of pages) {
    const stages = page.blueprint.stagesOn(columns);
    if (stages.length > 0) yield { ...page, stages };
  }
}

const supplyOf = ({ hold, queue, canHold }: Situation): Supply => ({
  hold,
  canHold,
  queue: queue + ANY_PIECE.repeat(MOST_ROWS),
});

const lifted = ({ piece, spin }: Placement, rows: number): Placement => ({ piece: shifted(piece, 0, rows), spin });

/** The openers of which a placement is a move: it is part of one of their shapes, and the pieces in view can still finish that. */
export function openersWith(situation: Situation, played: Placement): string[] {
  if (situation.goal !== 'attack' && situation.goal !== 'score') return [];
  const step = play(situation, played);
  const stack = stackOf(situation.board);
  const placement = lifted(played, stack.length - situation.board.length);
  const found = new Set<string>();
  for (const { opener, blueprint, stages } of mayBeOpening(situation) && bottomRow(modern, placement.piece) >= 0
    ? pagesFor(situation.board)
    : [])
    if (!found.has(opener) && blueprint.plan(blueprint.after(stages, placement), supplyOf(step.after)))
      found.add(opener);
  const fourWide =
    situation.board.length - stack.length <= MOST_GARBAGE && fourWideOf(step, stack, stackOf(step.after.board));
  return fourWide ? [...found, fourWide] : [...found];
}

/** The ways in which the book goes on from a position, the best known first. */
export function* bookLines(situation: Situation): Generator<BookLine> {
  for (const { opener, blueprint, stages } of mayBeOpening(situation) ? pagesFor(situation.board) : []) {
    const placements: Placement[] = [];
    let at = situation;
    let garbage = situation.board.length - stackOf(situation.board).length;
    for (const planned of blueprint.plan(stages, supplyOf(situation)) ?? []) {
      if (![at.queue[0], at.hold ?? at.queue[1]].includes(planned.piece.kind) || !at.queue) break;
      const step = play(at, lifted(planned, garbage));
      placements.push(step.placement);
      [at, garbage] = [step.after, garbage + step.rose];
    }
    if (placements.length > 0) yield { opener, placements };
  }
}
