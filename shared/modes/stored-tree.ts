// A tree of moves as plain data: what a study stores, and what another screen hands to Practice.
import * as v from 'valibot';
import { spawnNext } from '../engine/actions';
import { type Barrage, lockTimeIn, meetBarrage } from '../engine/barrage';
import { boardProblem, fullRows, parseBoard, removeRows } from '../engine/board';
import { SILENT } from '../engine/events';
import { fits, type Placement } from '../engine/piece';
import { place } from '../engine/placement';
import { play } from '../engine/play';
import { createPosition, type Layout, layoutOf, type Position } from '../engine/position';
import { GOALS, layoutFrom, positionOf, type Situation, viewOf } from '../engine/situation';
import type { Turn } from '../engine/turn';
import { KINDS, type Ruleset, SPINS } from '../rules/ruleset';
import { LayoutSchema, wholeNumber } from './setup';
import {
  along,
  down,
  lineOf,
  MAX_NOTE_LENGTH,
  nodesUnder,
  type Rival,
  rootOf,
  type Tree,
  type TreeNode,
  treeAt,
  withChild,
} from './tree';

export const MAX_TREE_MOVES = 10_000;
/** More pieces or attacks than any round has that the game opens. */
const MAX_ROUND_EVENTS = 1_000_000;
/** Of a longer game, this many pieces on either side of the chosen one are opened. */
const MOST_AROUND = 1000;

export const NoteSchema = v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH));

const coordinate = wholeNumber(-4, 40);

export const PlacementSchema = v.object({
  piece: v.object({ kind: v.picklist(KINDS), rotation: wholeNumber(0, 3), x: coordinate, y: coordinate }),
  spin: v.picklist(SPINS),
});

export const StoredMoveSchema = v.object({
  /** The number of an earlier move, from 0. The first is the root, and has -1. */
  parent: wholeNumber(-1),
  played: v.optional(PlacementSchema),
  layout: LayoutSchema,
  note: v.optional(NoteSchema),
  grade: v.optional(v.pipe(v.string(), v.maxLength(20))),
});
export type StoredMove = v.InferOutput<typeof StoredMoveSchema>;

const listOf = <Each>(each: v.GenericSchema<Each>): v.GenericSchema<readonly Each[]> =>
  v.pipe(v.array(each), v.maxLength(MAX_ROUND_EVENTS));
const time = wholeNumber(-1);

const BarrageSchema: v.GenericSchema<Barrage> = v.object({
  attacks: listOf(
    v.object({ rows: wholeNumber(1), hole: wholeNumber(0, 9), sentAt: time, arrivesAt: time, readyAt: time }),
  ),
  lockTimes: listOf(wholeNumber()),
  paceMs: wholeNumber(1),
  endsAt: wholeNumber(),
});

const RivalSchema: v.GenericSchema<Rival> = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  wells: listOf(v.object({ at: wholeNumber(), board: listOf(v.string()) })),
});

export const StoredTreeSchema = v.object({
  moves: v.pipe(v.array(StoredMoveSchema), v.minLength(1), v.maxLength(1 + MAX_TREE_MOVES)),
  /** The move that is on the board. */
  at: wholeNumber(),
  goal: v.optional(v.picklist(GOALS)),
  linesLeft: v.optional(wholeNumber()),
  stacksForQuads: v.optional(v.boolean()),
  /** Of a round of a match. Every line meets these attacks. */
  barrage: v.optional(BarrageSchema),
  rival: v.optional(RivalSchema),
});
export type StoredTree = v.InferOutput<typeof StoredTreeSchema>;

/** Whether a piece is one that could be played next, and has room where it is. */
function isPlayable(rules: Ruleset, { board, queue, hold }: Layout, { piece }: Placement): boolean {
  const isOffered = piece.kind === queue[0] || (rules.hold && piece.kind === (hold ?? queue[1]));
  return isOffered && fits(rules, parseBoard(rules, board), piece);
}

/** What the schema cannot know: that the moves form a tree, and that its boards and pieces suit the rules. */
export function suitsRules(rules: Ruleset, { moves, at, rival }: StoredTree): boolean {
  const isSound = ({ parent, played, layout }: StoredMove, index: number): boolean => {
    const before = moves[parent]?.layout;
    if (parent >= index || boardProblem(rules, layout.board)) return false;
    return before ? !played || isPlayable(rules, before, played) : index === 0 && !played;
  };
  return at < moves.length && moves.every(isSound) && !rival?.wells.some(({ board }) => boardProblem(rules, board));
}

/** A layout as Practice sets it up: without full rows, and before its piece has come. */
export function setUp({ rules, source }: Pick<Position, 'rules' | 'source'>, layout: Layout | undefined): Position {
  const position = createPosition(rules, source, layout);
  removeRows(rules, position.board, fullRows(rules, position.board));
  return position;
}

export function treeFrom(well: Pick<Position, 'rules' | 'source'>, { moves, at, ...origin }: StoredTree): Tree {
  const nodes: (TreeNode & { children: TreeNode[] })[] = [];
  for (const { parent, layout, ...move } of moves) {
    const start = setUp(well, layout);
    spawnNext(start, SILENT);
    const above = nodes[parent];
    const lines = above && move.played ? play(viewOf(above.start, 'attack'), move.played).lock.lines : 0;
    const node = { ...move, start, lines, number: nodes.length, isGiven: true, children: [] };
    nodes.push(node);
    above?.children.push(node);
  }
  const path: TreeNode[] = [];
  for (let index = at; index > 0; index = (moves[index] as StoredMove).parent) path.push(nodes[index] as TreeNode);
  return path.reduceRight(
    (tree, node) => down(tree, tree.node.children.indexOf(node)) as Tree,
    treeAt(nodes[0] as TreeNode, { ...origin, entry: path.length }),
  );
}

// A short study is written out after each move, and its positions never change.
const layouts = new WeakMap<Position, Layout>();

export function storedMove({ start, played, note, grade }: TreeNode, parent: number): StoredMove {
  const layout = layouts.get(start) ?? layoutOf(start);
  layouts.set(start, layout);
  return { parent, played, layout, note, grade };
}

export function storedTree(tree: Tree, gradeOf = ({ grade }: TreeNode): string | undefined => grade): StoredTree {
  const nodes = nodesUnder(rootOf(tree));
  const { entry: _, ...origin } = tree.origin ?? {};
  const moves = nodes.map(({ node, parent }) => ({ ...storedMove(node, parent), grade: gradeOf(node) }));
  return { moves, at: nodes.findIndex(({ node }) => node.start === tree.node.start), ...origin };
}

/** What tells a move from its siblings. The pieces to come are left out, since a game's own may differ with the moment. */
function moveKeyOf({ played, layout }: StoredMove): string {
  if (!played) return layout.board.join();
  const { kind, rotation, x, y } = played.piece;
  return [kind, rotation, x, y, played.spin].join();
}

/** The same for a line wherever in it the board is opened. */
export function fingerprintOf({ moves }: StoredTree): string {
  return JSON.stringify([moves[0]?.layout.queue, ...moves.map((move) => [move.parent, moveKeyOf(move), move.note])]);
}

/** `tree`, held where `other` is. Moves on the way there that it lacks are added. */
export function heldLike(tree: Tree, other: Tree): Tree {
  const keyOf = (node: TreeNode): string => moveKeyOf(storedMove(node, 0));
  let at = along(tree, -Infinity);
  for (const { node } of lineOf(other, Infinity, 0).slice(1)) {
    const index = at.node.children.findIndex((child) => keyOf(child) === keyOf(node));
    at = down(at, index) ?? withChild(at, { ...node, children: [] });
  }
  return at;
}

/** With the pieces that then come into view. */
export function layoutAfterTurn({ situation, played }: Turn, barrage?: Barrage): Layout {
  const position = positionOf(situation);
  place(position, played, {
    ...SILENT,
    roundTime: () => lockTimeIn(barrage, situation.phase),
    afterLock: (well, lock) => barrage && meetBarrage(well, lock, barrage),
  });
  return layoutOf(position);
}

interface RoundNotes extends Pick<StoredTree, 'barrage' | 'rival'> {
  /** By turn. */
  readonly grades?: readonly (string | undefined)[];
}

/** The turns of one round as a main line, opened before turn `at`. `now` is the situation there, which may be later in that turn. */
export function treeOfTurns(
  turns: readonly Turn[],
  at: number,
  now: Situation,
  { grades = [], ...round }: RoundNotes = {},
): StoredTree {
  const from = Math.max(0, at - MOST_AROUND);
  const line = turns.slice(from, at + MOST_AROUND);
  const layoutAt = (index: number): Layout => {
    // In a match, what came later in the turn is among the rival's attacks.
    const isNow = index === at && !round.barrage && (now.canHold || !turns[at]);
    const [situation, last] = [isNow ? now : turns[index]?.situation, turns[index - 1]];
    return situation || !last ? layoutFrom(situation ?? now) : layoutAfterTurn(last, round.barrage);
  };
  const moves: StoredMove[] = [{ parent: -1, layout: layoutAt(from) }];
  for (const [parent, { played }] of line.entries()) {
    const isFollowing = isPlayable(now.rules, (moves[parent] as StoredMove).layout, played);
    moves.push({
      parent,
      played: isFollowing ? played : undefined,
      layout: layoutAt(from + parent + 1),
      grade: grades[from + parent],
    });
  }
  const { goal, stacksForQuads } = now;
  return { moves, at: at - from, goal, stacksForQuads, linesLeft: (line[0]?.situation ?? now).linesLeft, ...round };
}
