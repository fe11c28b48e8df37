import { stackHeight } from '../../shared/engine/board';
import { type Game, positionAt, type Seat } from '../../shared/modes/mode';
import { incomingRows } from '../../shared/modes/versus';

/** What gets a moment of its own, and that moment's colour. */
export const FEAT_COLOURS = {
  quad: '#5fe3ff',
  spin: '#d08cff',
  perfect: '#ffe27a',
  levelUp: '#8fb0ff',
  record: '#ffc53d',
  win: '#ffc53d',
  solved: '#5eead4',
  toppedOut: '#f44f61',
};
export type Feat = keyof typeof FEAT_COLOURS;

/** A well warns once the stack, with the garbage that waits, is this near the top. */
export const DANGER_ROWS = 4;

export function isInDanger(game: Game, seat: Seat): boolean {
  const { rules, board } = positionAt(game, seat);
  return !game.outcome && stackHeight(rules, board) + incomingRows(game, seat) > rules.visibleRows - DANGER_ROWS;
}
