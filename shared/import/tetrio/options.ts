// A game's options, by TETR.IO's own names. A file leaves out those that have their default value.
import * as v from 'valibot';
import type { Handling } from '../../engine/handling';
import { HANDLING_LIMITS } from '../../engine/handling';
import type { Hands } from '../../engine/hands';
import { rulebookOf } from '../../rules';
import type { Growth, RuleChanges, Ruleset } from '../../rules/ruleset';
import { withChanges } from '../../rules/stored';
import type { Reading } from '../match';
import type { ImportProblem } from '../problem';
import { ImportError } from '../problem';

export const FRAME_MS = 1000 / 60;
/** The soft drop factor that means "at once". */
export const INSTANT_FACTOR = 41;

/** Before this, the opening phase was one piece shorter. */
const LONGER_OPENING_FROM = Date.UTC(2025, 1, 16);

const amount = (otherwise: number, most = 1e9): v.GenericSchema<unknown, number> =>
  v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(most)), otherwise);
const count = (otherwise: number, most: number): v.GenericSchema<unknown, number> =>
  v.pipe(amount(otherwise, most), v.transform(Math.floor));
const flag = (otherwise: boolean): v.GenericSchema<unknown, boolean> =>
  v.pipe(v.optional(v.unknown(), otherwise), v.transform(Boolean));

const HandlingSchema = v.object({
  das: amount(10),
  arr: amount(2),
  dcd: amount(0),
  sdf: amount(6),
  safelock: flag(true),
  cancel: flag(false),
  may20g: flag(false),
  irs: v.optional(v.unknown()),
  ihs: v.optional(v.unknown()),
});

export const OptionsSchema = v.object({
  version: amount(19),
  seed: v.pipe(v.number(), v.finite()),
  no_szo: flag(false),
  g: amount(0.02),
  gmargin: amount(0),
  gincrease: amount(0),
  levels: flag(false),
  levelspeed: amount(1),
  levelstatic: flag(false),
  levelstaticspeed: amount(10),
  startinglevel: count(1, 1000),
  gravitymay20g: flag(true),
  gbase: v.optional(amount(0.8)),
  gspeed: v.optional(amount(0.007)),
  levelgbase: amount(0.8),
  levelgspeed: amount(0.007),
  locktime: amount(30),
  lockresets: amount(15),
  clutch: flag(true),
  spinbonuses: v.nullish(v.string(), 'T-spins'),
  b2bchaining: flag(false),
  b2bcharging: flag(false),
  b2bcharge_at: count(4, 1000),
  b2bcharge_base: count(0, 100),
  allclear_garbage: amount(10, 100),
  allclear_b2b: count(0, 100),
  garbagespecialbonus: flag(false),
  garbagemultiplier: amount(1, 100),
  garbagemargin: amount(0),
  garbageincrease: amount(0, 100),
  openerphase: amount(0),
  garbagespeed: amount(20, 36_000),
  garbagecap: count(8, 1e9),
  passthrough: v.optional(v.unknown(), 'zero'),
  messiness_change: amount(1),
  messiness_inner: amount(0),
  objective: v.nullish(v.object({ type: v.optional(v.string()), count: v.optional(v.number()) })),
  objective_type: v.optional(v.string()),
  objective_count: v.optional(v.number()),
  handling: HandlingSchema,
});
export type TetrioOptions = v.InferOutput<typeof OptionsSchema>;

/** The options whose other values make a game that cannot be played again. One that is absent is always acceptable. */
const REQUIRED: readonly [option: string, problem: ImportProblem, ...accepted: unknown[]][] = [
  ['zenith', 'quickPlay', false],
  ['boardwidth', 'boardSize', 10],
  ['boardheight', 'boardSize', 20],
  ['boardbuffer', 'boardSize', 20],
  ['kickset', 'kicks', 'SRS+'],
  ['bagtype', 'bag', '7-bag', '7bag'],
  ['combotable', 'comboTable', 'multiplier'],
  ['roundmode', 'rounding', 'down'],
  ['are', 'entryDelay', 0],
  ['lineclear_are', 'entryDelay', 0],
  ['garbageentry', 'garbageEntry', 'instant'],
  ['survivalmode', 'survival', 'none'],
  ['map', 'map', ''],
  ['usebombs', 'bombs', false],
  ['stock', 'stock', 0],
  ['can_undo', 'undo', false],
];

/** The same for the options that no known file sets. A round with one may still come to its totals, by chance. */
const USUAL: Readonly<Record<string, readonly unknown[]>> = {
  spinbonuses: ['T-spins', 'all-mini+'],
  allow180: [true],
  allow_harddrop: [true],
  display_hold: [true],
  room_handling: [false],
  infinite_hold: [false],
  infinite_movement: [false],
  infinitemovement: [false],
  inverted: [false],
  masterlevels: [false],
  allclears: [true],
  b2bextras: [false],
  garbageblocking: ['combo blocking'],
  garbageholesize: [1],
  garbagecapincrease: [0],
  garbagecapmax: [40],
  garbageabsolutecap: [0, false],
  garbageattackcap: [0, false],
  garbagephase: [0, false],
  garbagequeue: [false],
  garbagefavor: [0],
  receivemultiplier: [1],
  cancelmultiplier: [1],
  messiness_nosame: [false],
  messiness_center: [false],
  messiness_timeout: [0],
};

/** Throws an `ImportError` for the first option that cannot be played. */
export function refuseUnplayable(options: Record<string, unknown>, { isStored }: Reading): void {
  if (options.bagtype === 'zenith') throw new ImportError('quickPlay');
  for (const [option, problem, ...accepted] of REQUIRED)
    if (!accepted.includes(options[option] ?? accepted[0])) throw new ImportError(problem, option);
  for (const [option, accepted] of isStored ? [] : Object.entries(USUAL))
    if (!accepted.includes(options[option] ?? accepted[0])) throw new ImportError('roomOption', option);
}

export function lineGoalOf({ objective, objective_type, objective_count }: TetrioOptions): number {
  return ((objective?.type ?? objective_type) === 'lines' && (objective?.count ?? objective_count)) || Infinity;
}

const growthOf = (afterFrames: number, perSecond: number): Growth => ({
  afterMs: Math.round(afterFrames * FRAME_MS),
  perSecond,
});

/** Rows a frame as rows a second, without the noise that the product would have. */
const perSecond = (perFrame: number): number => Number((60 * perFrame).toPrecision(12));

/** `playedAt` is the file's date, since the rules changed without a new version. */
export function rulesetOf(options: TetrioOptions, playedAt: number): Ruleset {
  // Version 2 stays as TETR.IO was, whatever later rulebooks do.
  const { league } = rulebookOf(2);
  const changes: RuleChanges = {
    clutch: options.clutch,
    spins: { ...league.spins, anyPiece: options.spinbonuses.startsWith('all') },
    attack: {
      ...league.attack,
      perfectClear: [0, options.allclear_garbage],
      chaining: options.b2bchaining,
      surge: options.b2bcharging ? { at: options.b2bcharge_at, base: options.b2bcharge_base } : null,
      perfectLinks: options.allclear_b2b,
      digBonus: Number(options.garbagespecialbonus),
      multiplier: options.garbagemultiplier,
      growth: growthOf(options.garbagemargin, options.garbageincrease),
    },
    garbage: {
      waitMs: Math.floor(options.garbagespeed * FRAME_MS),
      cap: Math.min(league.height, options.garbagecap),
      opener: Math.max(0, options.openerphase - Number(playedAt < LONGER_OPENING_FROM)),
    },
    gravity: { start: perSecond(options.g), growth: growthOf(options.gmargin, perSecond(options.gincrease)) },
  };
  const isPreset = Object.entries(changes).every(
    ([part, value]) => JSON.stringify(value) === JSON.stringify(league[part as keyof RuleChanges]),
  );
  return withChanges(league, isPreset ? undefined : changes);
}

/** 1 in a game without levels. */
export function levelAfter(
  { levels, startinglevel, levelstatic, levelstaticspeed, levelspeed }: TetrioOptions,
  lines: number,
): number {
  if (!levels) return 1;
  let level = Math.max(1, startinglevel);
  const linesOf = (): number => Math.max(1, Math.ceil(levelstatic ? levelstaticspeed : 5 * levelspeed * level));
  for (let left = lines; left >= linesOf(); level++) left -= linesOf();
  return level;
}

/** In rows a frame, where the level sets it. */
export function levelGravity(options: TetrioOptions, lines: number): number {
  const level = levelAfter(options, lines);
  const base = (options.gbase ?? options.levelgbase) - (options.gspeed ?? options.levelgspeed) * (level - 1);
  return 1 / (60 * Math.max(1e-9, base) ** (level - 1));
}

/** The nearest that Fangkuai's own handling comes, for the coach to know what was within reach. */
export function handsWith({ das, arr, dcd, sdf }: TetrioOptions['handling'], gravity: number): Hands {
  const ms = (frames: number, name: keyof Handling): number =>
    Math.min(HANDLING_LIMITS[name], Math.round(frames * FRAME_MS));
  const framesARow = sdf >= INSTANT_FACTOR ? 0 : 1 / (sdf * Math.max(gravity, 0.05));
  return {
    handling: {
      dasMs: ms(das, 'dasMs'),
      arrMs: ms(arr, 'arrMs'),
      softDropMs: ms(framesARow, 'softDropMs'),
      dasCutMs: ms(dcd, 'dasCutMs'),
    },
    gravityMs: gravity > 0 ? Math.round(Math.min(1e9, FRAME_MS / gravity)) : null,
  };
}
