import { spawnNext } from '../engine/actions';
import { lockTimeIn, meetBarrage } from '../engine/barrage';
import { SILENT } from '../engine/events';
import type { Exchange } from '../engine/garbage';
import { exchangeGarbage, garbageOf } from '../engine/garbage';
import { ROUND_START } from '../engine/phase';
import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import { restartClock } from '../engine/player';
import { clonePosition, type Layout, layoutOf, type Position, withTotalsOf } from '../engine/position';
import { pieceAt, randomAt, STREAMS } from '../engine/random';
import type { Situation } from '../engine/situation';
import { layoutFrom } from '../engine/situation';
import { KINDS } from '../rules/ruleset';
import { storedRules } from '../rules/stored';
import { type Game, type Mode, type PracticeCommand, soloist } from './mode';
import type { NewGame } from './setup';
import { type ContestOf, MAX_QUEUE_LENGTH } from './setup';
import { heldLike, setUp, treeFrom } from './stored-tree';
import {
  along,
  down,
  promoted,
  pruned,
  type Removal,
  restored,
  type Tree,
  type TreeNode,
  treeAt,
  up,
  withChild,
  withNode,
} from './tree';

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
  const position = withTotalsOf(old, setUp(old, layout));
  // An empty well under League rules begins a round.
  if (old.rules.garbage.opener && !layout?.board.length) position.phase ??= ROUND_START;
  return Object.assign(position, { start: layout });
}

const keyOf = ({ rules }: Position, { piece, spin }: Placement): string => `${cellsOf(rules, piece)} ${spin}`;

/** Whether the move that has led to `position` is one that the tree has already. */
function isSameMove({ start, played, isGiven }: TreeNode, move: Placement, position: Position): boolean {
  if (!played || keyOf(position, played) !== keyOf(position, move) || start.over !== position.over) return false;
  return isGiven
    ? start.hold === position.hold
    : JSON.stringify(layoutOf(start)) === JSON.stringify(layoutOf(position));
}

/** Adds the position to the tree, after the move or the edit that led to it. */
function remember(game: Game): void {
  const { position } = soloist(game);
  const { tree, locked = { lines: 0 } } = game;
  const known = tree?.node.children.findIndex((child) => locked.played && isSameMove(child, locked.played, position));
  const met = tree && down(tree, known);
  // The real game goes on with the garbage that it really got.
  if (met?.node.isGiven) Object.assign(position, withTotalsOf(position, clonePosition(met.node.start)));
  const node = { ...locked, start: clonePosition(position), children: [] };
  game.locked = undefined;
  // As after any new move, there is nothing to redo.
  if (met) game.tree = withNode(met, { start: node.start, last: undefined, leftAt: undefined });
  else game.tree = tree ? withChild(tree, node) : treeAt(node);
}

type Travel = Extract<PracticeCommand, { type: 'undo' | 'redo' | 'go' | 'prune' | 'restore' | 'open' | 'visit' }>;

function noteRemoval(game: Game, removal: Removal): void {
  game.removals = [...(game.removals ?? []), removal];
}

/** Null if there is nowhere to go. */
function destinationOf(game: Game, tree: Tree, command: Travel): Tree | null {
  const { position } = soloist(game);
  const { node, parent, index } = tree;
  switch (command.type) {
    case 'undo':
      return up(withNode(tree, { leftAt: position }));
    case 'redo':
      return tree.node.last === undefined ? null : down(tree);
    case 'prune':
      if (parent && !command.isFinal) noteRemoval(game, { node, from: { parent: parent.node, index } });
      return pruned(tree);
    case 'restore': {
      const removal = game.removals?.at(-1);
      game.removals = game.removals?.slice(0, -1);
      return (removal && restored(tree, removal)) ?? null;
    }
    case 'open':
      return treeFrom(position, command.tree);
    case 'visit':
      return heldLike(tree, treeFrom(position, command.tree));
    case 'go':
      return command.into === undefined ? along(tree, command.by) : down(along(tree, command.by), command.into);
  }
}

function travel(game: Game, command: Travel): boolean {
  const player = soloist(game);
  const tree = game.tree && destinationOf(game, game.tree, command);
  if (!tree) return false;
  player.position = clonePosition((command.type === 'redo' && tree.node.leftAt) || tree.node.start);
  game.tree = withNode(tree, { leftAt: undefined });
  return true;
}

export const practice: Mode<ContestOf<'practice'>> = {
  countdown: false,
  drivers: ['person'],
  rules: (contest) => contest,
  goal: 'attack',
  isUnranked: true,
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
  roundTime: (game) => lockTimeIn(game.tree?.origin?.barrage, soloist(game).position.phase),
  // Attacks come by the piece and not by the clock, so that a player can think, and undo brings the same ones again.
  afterLock(game, { layout }, _seat, lock): Exchange {
    const { position } = soloist(game);
    const draw = (which: number, limit: number): number =>
      randomAt(game.setup.seed, STREAMS.garbage, 2 * position.pieces + which, limit);
    // Garbage from a match keeps that match's cap. Practice's own has none, which its stored games rely on.
    const cap = layout?.garbage ? undefined : Infinity;
    game.locked = { played: { piece: lock.piece, spin: position.spin }, lines: lock.lines };
    const barrage = game.tree?.origin?.barrage;
    if (barrage && position.phase) return meetBarrage(position, lock, barrage);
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
    if (command.type === 'promote') {
      game.tree &&= promoted(game.tree);
      return;
    }
    if (command.type === 'note') {
      if (game.tree?.node.note && !command.text) noteRemoval(game, { node: game.tree.node });
      game.tree &&= withNode(game.tree, { note: command.text || undefined });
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
    } else if (!travel(game, command)) {
      return;
    }
    restartClock(player, game.time);
    if (command.type !== 'gravity') listen({ type: 'replaced' }, 0, game);
  },
};
