import * as v from 'valibot';
import { boardProblem } from '../engine/board';
import { HandsSchema } from '../engine/hands';
import { MAX_SEED } from '../engine/random';
import type { Situation } from '../engine/situation';
import { GOALS, situationFrom } from '../engine/situation';
import { LayoutSchema, MODE_IDS, wholeNumber } from '../modes/setup';
import { RULESETS } from '../rules';
import { rulesFrom, StoredRulesSchema } from '../rules/stored';
import type { RecordFormat } from './format';
import { salvage } from './salvage';

/** Rises when the coach changes its mind about what a fault is. Older drills are then judged again. */
export const YARDSTICK = 2;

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
  /** The `YARDSTICK` by which it was last found to be a fault. */
  yardstick: v.optional(wholeNumber()),
});
export type Drill = v.InferOutput<typeof DrillSchema>;

export const DrillsSchema = v.object({
  version: v.literal(1),
  open: v.array(DrillSchema),
  /** Remembered so that reviewing a game again does not bring them back. */
  solved: v.array(v.string()),
});
export type Drills = v.InferOutput<typeof DrillsSchema>;

const EMPTY: Drills = { version: 1, open: [], solved: [] };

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

function keyOf({ scene: { rules, layout }, goal }: Drill): string {
  const rows = layout.board.map((row) =>
    Number.parseInt(row.replace(/[^.]/g, '1').replaceAll('.', '0'), 2).toString(36),
  );
  return [goal, layout.hold ?? '', layout.queue.slice(0, 1 + RULESETS[rules].previews), ...rows].join('-');
}

function withUnknown(drills: Drills, found: readonly Drill[]): Drills {
  const known = new Set([...drills.solved, ...drills.open.map(({ id }) => id)]);
  return { ...drills, open: [...drills.open, ...found.filter(({ id }) => !known.has(id))] };
}

/** A position is stored once. */
export function withDrills(drills: Drills, found: readonly Drill[]): Drills {
  const positions = new Set(drills.open.map(positionKeyOf));
  const isNew = (drill: Drill): boolean => positions.size < positions.add(positionKeyOf(drill)).size;
  return withUnknown(drills, found.filter(isNew));
}

export function withSolved(drills: Drills, id: string): Drills {
  const open = drills.open.filter((drill) => drill.id !== id);
  return { ...drills, open, solved: [...new Set([...drills.solved, id])] };
}

function join(first: Drills, second: Drills): Drills {
  const solved = new Set([...first.solved, ...second.solved]);
  const open = withUnknown(first, second.open).open.filter(({ id }) => !solved.has(id));
  return { version: 1, open, solved: [...solved] };
}

export const DRILLS: RecordFormat<Drills> = {
  empty: EMPTY,
  // Earlier releases wrote this file past the usual limit.
  limit: 64 * 1024 * 1024,
  read({ open, solved }) {
    if (!Array.isArray(open) || !Array.isArray(solved)) return null;
    const value: Drills = {
      version: 1,
      open: open.filter((drill) => v.is(DrillSchema, drill)),
      solved: solved.filter((id) => typeof id === 'string'),
    };
    return { value, faults: value.open.length < open.length ? ['open'] : [] };
  },
  join,
  rescue: (text, readable, backup) =>
    join(readable ?? DRILLS.read({ open: [], solved: [], ...salvage(text) })?.value ?? EMPTY, backup ?? EMPTY),
};
