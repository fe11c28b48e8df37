import { spawnNext } from '../engine/actions';
import { fullRows, removeRows } from '../engine/board';
import { SILENT } from '../engine/events';
import type { Exchange } from '../engine/garbage';
import { exchangeGarbage, garbageOf } from '../engine/garbage';
import { restartClock } from '../engine/player';
import { clonePosition, createPosition, type Layout, type Position, withTotalsOf } from '../engine/position';
import { pieceAt, randomAt, STREAMS } from '../engine/random';
import type { Situation } from '../engine/situation';
import { layoutFrom } from '../engine/situation';
import { KINDS } from '../rules/ruleset';
import { storedRules } from '../rules/stored';
import { type Game, type Mode, soloist, type UndoHistory, type UndoStack } from './mode';
import type { NewGame } from './setup';
import { type ContestOf, MAX_QUEUE_LENGTH } from './setup';

const MAX_ATTACK = 4;

/** A layout whose queue is followed by a new bag. */
export function withNewBag(layout: Layout): Layout {
  return { ...layout, drawn: Math.ceil(layout.drawn / KINDS.length) * KINDS.length };
}

/** Practice from a situation, under its rules and with the same pieces and garbage to come. */
export function practiceFrom(situation: Situation, gravity: boolean): NewGame {
  const layout = layoutFrom(situation);
  return {
    contest: { mode: 'practice', ...storedRules(situation.rules), gravity, layout },
    seed: situation.unseen?.seed ?? 0,
  };
}

/** A restart may draw another seed, so the bag that this one had begun is written out. */
function withBagFinished({ rules, source }: Position, layout: Layout): Layout {
  const next = rules.randomizer === 'bag' ? withNewBag(layout) : layout;
  const rest = Array.from({ length: next.drawn - layout.drawn }, (_, index) =>
    pieceAt(rules, source, layout.drawn + index),
  );
  return { ...next, queue: (layout.queue + rest.join('')).slice(0, MAX_QUEUE_LENGTH) };
}

function positionWith(game: Game, layout: Layout | undefined): Position {
  const old = soloist(game).position;
  const position = withTotalsOf(old, createPosition(old.rules, old.source, layout));
  position.start = layout;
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
function travel(game: Game, history: UndoHistory, side: 'past' | 'future'): boolean {
  const target = history[side];
  if (!target) return false;
  const player = soloist(game);
  const other = side === 'past' ? 'future' : 'past';
  const left: UndoStack = { pieceStart: history.pieceStart, current: player.position, rest: history[other] };
  game.history = { ...history, pieceStart: target.pieceStart, [side]: target.rest, [other]: left };
  player.position = clonePosition(side === 'past' ? target.pieceStart : target.current);
  return true;
}

export const practice: Mode<ContestOf<'practice'>> = {
  countdown: false,
  drivers: ['person'],
  rules: (contest) => contest,
  goal: 'attack',
  slot: 'practice',
  again(game, contest) {
    const { gravity, position } = soloist(game);
    const { start } = position;
    const layout = start && (start === contest.layout ? start : withBagFinished(position, start));
    return { ...contest, gravity, layout, attackEvery: game.attackEvery };
  },
  prepare(game, { layout, gravity, attackEvery }): void {
    game.attackEvery = attackEvery;
    soloist(game).position = positionWith(game, layout);
    soloist(game).gravity = gravity;
  },
  // Attacks come by the piece and not by the clock, so that a player can think, and undo brings the same ones again.
  afterLock(game, { layout }, _seat, lock): Exchange {
    const { position } = soloist(game);
    const draw = (which: number, limit: number): number =>
      randomAt(game.setup.seed, STREAMS.garbage, 2 * position.pieces + which, limit);
    // Garbage from a match keeps that match's cap. Practice's own has none, which its stored games rely on.
    const cap = layout?.garbage ? undefined : Infinity;
    const exchange = exchangeGarbage(position, lock, { cap, chooseHole: () => draw(1, position.rules.width) });
    if (game.attackEvery && position.pieces % game.attackEvery === 0)
      position.garbage = [...position.garbage, ...garbageOf(1 + draw(0, MAX_ATTACK))];
    return exchange;
  },
  afterSpawn: remember,
  // A top-out can be undone, so it does not end the game.
  afterTopOut: remember,
  command(game, command, listen): void {
    const player = soloist(game);
    if (command.type === 'attacks') {
      game.attackEvery = command.every;
      return;
    }
    if (command.type === 'gravity') {
      player.gravity = command.on;
    } else if (command.type === 'edit') {
      const { start } = player.position;
      player.position = positionWith(game, command.layout);
      if (command.restart) player.position.start = command.restart === 'fresh' ? undefined : start;
      spawnNext(player.position, SILENT);
      remember(game);
    } else if (!game.history || !travel(game, game.history, command.type === 'undo' ? 'past' : 'future')) {
      return;
    }
    restartClock(player, game.time);
    if (command.type !== 'gravity') listen({ type: 'replaced' }, 0, game);
  },
};
