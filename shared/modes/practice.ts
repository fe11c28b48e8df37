import { spawnNext } from '../engine/actions';
import { fullRows, removeRows } from '../engine/board';
import { SILENT } from '../engine/events';
import { restartClock } from '../engine/player';
import { clonePosition, createPosition, type Layout, type Position, withTotalsOf } from '../engine/position';
import { type Game, type History, type Mode, type Steps, soloist } from './mode';
import type { ContestOf } from './setup';

function positionFrom(game: Game, layout: Layout | undefined): Position {
  const old = soloist(game).position;
  const position = withTotalsOf(old, createPosition(old.rules, old.source, layout));
  removeRows(position.rules, position.board, fullRows(position.rules, position.board));
  return position;
}

/** Makes the position a step that undo returns to. */
function remember(game: Game): void {
  const before = game.history;
  const past = before ? { pieceStart: before.pieceStart, current: before.pieceStart, rest: before.past } : null;
  game.history = { pieceStart: clonePosition(soloist(game).position), past, future: null };
}

/** Moves one step towards `side`. What it leaves is kept as it stood, so the opposite step restores it exactly. */
function travel(game: Game, history: History, side: 'past' | 'future'): boolean {
  const target = history[side];
  if (!target) return false;
  const player = soloist(game);
  const other = side === 'past' ? 'future' : 'past';
  const left: Steps = { pieceStart: history.pieceStart, current: player.position, rest: history[other] };
  game.history = { ...history, pieceStart: target.pieceStart, [side]: target.rest, [other]: left };
  player.position = clonePosition(side === 'past' ? target.pieceStart : target.current);
  return true;
}

export const practice: Mode<ContestOf<'practice'>> = {
  countdown: false,
  drivers: ['person'],
  rules: ({ rules }) => rules,
  again: (game, contest) => ({ ...contest, gravity: soloist(game).gravity }),
  prepare(game, { layout, gravity }): void {
    soloist(game).position = positionFrom(game, layout);
    soloist(game).gravity = gravity;
  },
  afterSpawn: remember,
  // A top-out can be undone, so it does not end the game.
  afterTopOut: remember,
  command(game, command, listen): void {
    const player = soloist(game);
    if (command.type === 'gravity') {
      player.gravity = command.on;
    } else if (command.type === 'edit') {
      player.position = positionFrom(game, command.layout);
      spawnNext(player.position, SILENT);
      remember(game);
    } else if (!game.history || !travel(game, game.history, command.type === 'undo' ? 'past' : 'future')) {
      return;
    }
    restartClock(player, game.time);
    if (command.type !== 'gravity') listen({ type: 'replaced' }, 0, game);
  },
};
