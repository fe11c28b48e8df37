import { modern } from '../rules/modern';
import { formatColumns, parseColumns } from './columns';
import { routeOf } from './line';
import { type Reaches, Solver } from './perfect-clear';
import type { Placement, Situation } from './situation';

function reachesIn(situation: Situation): Reaches {
  const start = parseColumns(modern, situation.board);
  return (columns, placement) => {
    if (columns.every((column, x) => column === start[x])) return routeOf(situation, placement) !== null;
    const later = { board: formatColumns(columns), queue: placement.piece.kind, hold: null, moved: undefined };
    return routeOf({ ...situation, ...later }, placement) !== null;
  };
}

/** A perfect clear of at most `lines` rows that the situation's hands can make, with all of its queue. */
export function perfectClearWithin(situation: Situation, lines: number): Placement[] | null {
  return new Solver(situation.hands && reachesIn(situation)).solve({ ...situation, lines });
}
