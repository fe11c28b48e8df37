import { stackHeight } from '../../shared/engine/board';
import type { Lock } from '../../shared/engine/events';
import { levelOf, type Position } from '../../shared/engine/position';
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
};
export type Feat = keyof typeof FEAT_COLOURS;

/** A well warns once the stack, with the garbage that waits, is this near the top. */
export const DANGER_ROWS = 4;

/** The greatest first. `position` is as the lock left it. */
export function featsOf(lock: Lock, position: Position): Feat[] {
  if (lock.lines === 0) return [];
  const feats = {
    perfect: lock.perfect,
    spin: lock.spin !== 'none',
    quad: lock.lines >= 4,
    levelUp: levelOf(position) > levelOf({ ...position, lines: position.lines - lock.lines }),
  };
  return (Object.keys(feats) as (keyof typeof feats)[]).filter((feat) => feats[feat]);
}

export function isInDanger(game: Game, seat: Seat): boolean {
  const { rules, board } = positionAt(game, seat);
  return !game.outcome && stackHeight(rules, board) + incomingRows(game, seat) > rules.visibleRows - DANGER_ROWS;
}
