import type { Placement } from '../engine/piece';
import type { Situation } from '../engine/situation';
import { formatColumns, parseColumns } from './columns';
import { type Reaches, Solver } from './perfect-clear';
import { routeOf } from './reach';

function reachesIn(situation: Situation): Reaches {
  const start = parseColumns(situation.rules, situation.board);
  return (columns, placement) => {
    if (columns.every((column, x) => column === start[x])) return routeOf(situation, placement) !== null;
    const later = { board: formatColumns(columns), queue: placement.piece.kind, hold: null, moved: undefined };
    return routeOf({ ...situation, ...later }, placement) !== null;
  };
}

/** A perfect clear of at most `lines` rows that the situation's hands can make, with all of its queue. */
export function perfectClearWithin(situation: Situation, lines: number): Placement[] | null {
  return new Solver(situation.hands && reachesIn(situation), situation.rules).solve({ ...situation, lines });
}
