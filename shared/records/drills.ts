import * as v from 'valibot';
import { boardProblem } from '../engine/board';
import { HandsSchema } from '../engine/hands';
import { MAX_SEED } from '../engine/random';
import type { Situation } from '../engine/situation';
import { GOALS, situationFrom } from '../engine/situation';
import { LayoutSchema, MODE_IDS, wholeNumber } from '../modes/setup';
import { PlacementSchema } from '../modes/stored-tree';
import { RULESETS } from '../rules';
import { KINDS } from '../rules/ruleset';
import { rulesFrom, StoredRulesSchema } from '../rules/stored';
import { isRecord, type RecordFormat } from './format';
import { salvage } from './salvage';

/** Rises when the coach changes its mind about what a fault is. Older drills are then judged again. */
export const YARDSTICK = 3;

/** A position in which the player made a mistake, or one that they chose to train. That has no `played`. */
const DrillSchema = v.object({
  /** The game's id and the piece's number. */
  id: v.pipe(v.string(), v.maxLength(100)),
  scene: v.pipe(
    v.object({ ...StoredRulesSchema.entries, seed: wholeNumber(0, MAX_SEED), layout: LayoutSchema }),
    v.check(({ rules, layout }) => layout.queue !== '' && !boardProblem(RULESETS[rules], layout.board)),
  ),
  goal: v.picklist(GOALS),
  incoming: wholeNumber(),
  hands: v.optional(HandsSchema),
  stacksForQuads: v.optional(v.boolean()),
  /** The mode that it was made in, the cells that the piece went to, and the first reason against them. */
  mode: v.optional(v.picklist(MODE_IDS)),
  played: v.optional(v.array(v.tuple([wholeNumber(), wholeNumber()]))),
  reason: v.optional(v.string()),
  linesLeft: v.optional(wholeNumber()),
  isChosen: v.optional(v.boolean()),
  /** It is a lost round to be survived, from this position on. Both count from 0. */
  rematch: v.optional(v.object({ round: wholeNumber(), from: wholeNumber() })),
  /** The `YARDSTICK` by which it was last judged, and whether it was then no mistake to drill. */
  yardstick: v.optional(wholeNumber()),
  isDropped: v.optional(v.boolean()),
});
export type Drill = v.InferOutput<typeof DrillSchema>;

/** A position in which the player passed over a T-spin or a perfect clear, and the line that leads to it. */
const MissedChanceSchema = v.object({
  theme: v.picklist(['t-spin', 'perfect-clear']),
  board: v.array(v.string()),
  hold: v.nullable(v.picklist(KINDS)),
  queue: v.string(),
  line: v.array(PlacementSchema),
});
export type MissedChance = v.InferOutput<typeof MissedChanceSchema>;

/** A game that has given its exercises. They count only while it is in the history, and is the player's own. */
const SourceSchema = v.object({
  /** The `YARDSTICK` by which they were chosen. It is 0 for a game that an earlier release took drills from. */
  yardstick: wholeNumber(),
  chances: v.array(MissedChanceSchema),
  /** Whether the coach has tried its lost rounds. */
  isRefought: v.optional(v.boolean()),
});

export const DrillsSchema = v.object({
  version: v.literal(1),
  open: v.array(DrillSchema),
  /** The ids of those that earlier releases were done with, so that another review does not bring them back. */
  solved: v.array(v.string()),
  /** By the game's part of a drill's id. */
  games: v.optional(v.record(v.string(), SourceSchema), {}),
});
export type Drills = v.InferOutput<typeof DrillsSchema>;

export const NO_DRILLS: Drills = { version: 1, open: [], solved: [], games: {} };

export const gameOfDrill = ({ id }: Drill): string => id.replace(/#\d+$/, '');

/** Only mistakes are judged. */
export const isOutdated = ({ yardstick = 1, isChosen, rematch }: Drill): boolean =>
  !isChosen && !rematch && yardstick < YARDSTICK;

export const hasGivenDrills = ({ games }: Drills, id: string): boolean => games[id]?.yardstick === YARDSTICK;

export function situationOfDrill({ scene, goal, incoming, hands, stacksForQuads, linesLeft }: Drill): Situation {
  return {
    ...situationFrom(rulesFrom(scene), goal, scene.layout, scene.seed),
    incoming,
    hands,
    stacksForQuads,
    linesLeft,
  };
}

/** The same for drills that ask the same question, whatever game they came from. */
export function positionKeyOf(drill: Drill): string {
  const key = keys.get(drill) ?? keyOf(drill);
  keys.set(drill, key);
  return key;
}

const keys = new WeakMap<Drill, string>();

function keyOf({ scene: { rules, layout }, goal, rematch }: Drill): string {
  const rows = layout.board.map((row) =>
    Number.parseInt(row.replace(/[^.]/g, '1').replaceAll('.', '0'), 2).toString(36),
  );
  return [
    rematch ? 'rematch' : goal,
    layout.hold ?? '',
    layout.queue.slice(0, 1 + RULESETS[rules].previews),
    ...rows,
  ].join('-');
}

/** In the order of `second`. Of two copies of a drill or a game, the one that was judged later stands. */
export function joinDrills(first: Drills, second: Drills): Drills {
  const solved = new Set([...second.solved, ...first.solved]);
  const open = new Map(second.open.map((drill) => [drill.id, drill]));
  for (const drill of first.open)
    if ((drill.yardstick ?? 0) >= (open.get(drill.id)?.yardstick ?? 0)) open.set(drill.id, drill);
  const later = Object.entries(first.games).filter(
    ([id, { yardstick }]) => yardstick >= (second.games[id]?.yardstick ?? 0),
  );
  return {
    version: 1,
    open: [...open.values()].filter(({ id }) => !solved.has(id)),
    solved: [...solved],
    games: { ...second.games, ...Object.fromEntries(later) },
  };
}

/** The last release marked an import's drills as solved when the player named the wrong side. One that really was is retired in the training too. */
const isSolvedId = (id: unknown): id is string => typeof id === 'string' && !id.startsWith('import-');

function read({ open, solved, games = {} }: Record<string, unknown>): { value: Drills; faults: string[] } | null {
  if (!Array.isArray(open) || !Array.isArray(solved)) return null;
  const sources = Object.entries(isRecord(games) ? games : {});
  const sound = sources.flatMap(([id, source]) => (v.is(SourceSchema, source) ? [[id, source] as const] : []));
  const value: Drills = {
    version: 1,
    open: open.filter((drill) => v.is(DrillSchema, drill)),
    solved: solved.filter(isSolvedId),
    games: Object.fromEntries(sound),
  };
  const faults = value.open.length < open.length ? ['open'] : [];
  return { value, faults: sound.length < sources.length ? [...faults, 'games'] : faults };
}

export const DRILLS: RecordFormat<Drills> = {
  empty: NO_DRILLS,
  // Earlier releases wrote this file past the usual limit.
  limit: 64 * 1024 * 1024,
  read,
  join: joinDrills,
  rescue: (text, readable, backup) =>
    joinDrills(readable ?? read({ open: [], solved: [], ...salvage(text) })?.value ?? NO_DRILLS, backup ?? NO_DRILLS),
};
