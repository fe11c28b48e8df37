import * as v from 'valibot';
import { boardProblem } from '../engine/board';
import { wholeNumber } from '../modes/setup';
import { DateSchema } from '../replay/format';
import { modern } from '../rules/modern';
import { isRecord, type RecordFormat } from './format';
import { salvage } from './salvage';

export const MAX_SHAPE_NAME = 24;

/** Counts the changes to an entry. Of two copies the higher is the later, whatever the clocks said. */
const revision = wholeNumber();
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const RowsSchema = v.pipe(
  v.array(v.string()),
  v.check((rows) => !boardProblem(modern, rows)),
);

const ENTRIES = {
  /** The schedule of a mistake, by `positionKeyOf`. The fields are those of the FSRS scheduler. */
  cards: v.object({
    revision,
    due: DateSchema,
    lastReview: DateSchema,
    stability: v.pipe(amount, v.minValue(0.001)),
    difficulty: v.pipe(amount, v.minValue(1), v.maxValue(10)),
    state: wholeNumber(1, 3),
    learningSteps: wholeNumber(),
    reps: wholeNumber(),
    lapses: wholeNumber(),
    /** Whether the last attempt found a good placement. */
    solved: v.boolean(),
  }),
  /** The positions that never come back: the player meant that move, has learnt it, or has had it as a puzzle. */
  retired: v.object({ revision, /** The player has asked for it again. */ isBack: v.optional(v.boolean()) }),
  lessons: v.object({
    revision,
    /** It was tried, and is still to be learnt. */
    isFailed: v.optional(v.boolean()),
  }),
  /** By name. `skill` rises with each clean build and falls with each failure, and fades the outline. */
  openers: v.object({
    revision,
    tries: wholeNumber(),
    built: wholeNumber(),
    skill: wholeNumber(),
    /** The quickest clean build, up to its pay-off. */
    bestMs: v.optional(wholeNumber()),
  }),
  /** The player's own openers, by name. A removed one has no rows, so that an older copy cannot bring it back. */
  shapes: v.object({
    revision,
    rows: RowsSchema,
    /** Its variants and later bags. */
    others: v.optional(v.array(RowsSchema)),
  }),
  /** By theme. */
  puzzles: v.object({
    revision,
    rating: wholeNumber(),
    tries: wholeNumber(),
    solved: wholeNumber(),
    /** The last day with a puzzle, and the rating that it began with. */
    day: v.optional(v.object({ date: v.pipe(v.string(), v.isoDate()), rating: wholeNumber() })),
  }),
  /** By placement. Added to the faults of reviewed games; below zero once it has been drilled away. */
  fingerings: v.object({ revision, misses: wholeNumber(-1_000_000) }),
  /** By part of the daily plan: the player's own date on which it was last done, and which lesson or rematch that was. */
  today: v.object({ revision, date: v.pipe(v.string(), v.isoDate()), step: v.optional(v.string()) }),
};
export type TrainingPart = keyof typeof ENTRIES;
export type EntryOf<Name extends TrainingPart> = v.InferOutput<(typeof ENTRIES)[Name]>;
export type Training = { readonly version: 1 } & {
  readonly [Name in TrainingPart]: Readonly<Record<string, EntryOf<Name>>>;
};

const SECTIONS = Object.keys(ENTRIES) as TrainingPart[];

function bySection<T>(make: (section: TrainingPart) => T): Record<TrainingPart, T> {
  return Object.fromEntries(SECTIONS.map((section) => [section, make(section)])) as Record<TrainingPart, T>;
}

const trainingOf = (make: (section: TrainingPart) => [string, unknown][]): Training =>
  ({ version: 1, ...bySection((section) => Object.fromEntries(make(section))) }) as Training;

export const TrainingSchema = v.object({
  version: v.literal(1),
  ...bySection((section) => v.optional(v.record(v.string(), ENTRIES[section]), {})),
}) as v.GenericSchema<Training>;

/** Only the record's own entries: a player may name an opener "toString". */
export function entryIn<Name extends TrainingPart>(
  training: Training,
  section: Name,
  key: string,
): EntryOf<Name> | undefined {
  return Object.hasOwn(training[section], key) ? (training[section][key] as EntryOf<Name>) : undefined;
}

export function withEntry<Name extends TrainingPart>(
  training: Training,
  section: Name,
  key: string,
  entry: Omit<EntryOf<Name>, 'revision'>,
): Training {
  const next = (entryIn(training, section, key)?.revision ?? 0) + 1;
  return { ...training, [section]: { ...training[section], [key]: { revision: next, ...entry } } };
}

function read(stored: Record<string, unknown>): { value: Training; faults: string[] } | null {
  if (!SECTIONS.some((section) => isRecord(stored[section]))) return null;
  const faults = new Set<string>();
  const value = trainingOf((section) => {
    const entries = stored[section] ?? {};
    if (!isRecord(entries)) faults.add(section);
    return Object.entries(isRecord(entries) ? entries : {}).flatMap(([key, entry]): [string, unknown][] => {
      const parsed = v.safeParse(ENTRIES[section], entry);
      if (!parsed.success) faults.add(section);
      return parsed.success ? [[key, parsed.output]] : [];
    });
  });
  return { value, faults: [...faults] };
}

/** In the order of `second`, and quick if `first` has few entries. */
function join(first: Training, second: Training): Training {
  const joined = bySection((section) => {
    const later = Object.entries(first[section]).filter(
      ([key, entry]) => entry.revision >= (entryIn(second, section, key)?.revision ?? 0),
    );
    return later.length > 0 ? { ...second[section], ...Object.fromEntries(later) } : second[section];
  });
  return { version: 1, ...joined } as Training;
}

/** The entries that `after` has changed, as a record of their own. */
export function changeBetween(before: Training, after: Training): Training {
  return trainingOf((section) => {
    const [old, now]: Record<string, unknown>[] = [before[section], after[section]];
    const changed = !now || old === now ? [] : Object.keys(now).filter((key) => now[key] !== old?.[key]);
    return changed.map((key) => [key, now?.[key]]);
  });
}

function clash(first: Training, second: Training): boolean {
  const textOf = (entry: object): string =>
    JSON.stringify(
      Object.entries(entry)
        .filter(([, value]) => value !== undefined)
        .sort(),
    );
  return SECTIONS.some((section) =>
    Object.entries(first[section]).some(([key, entry]) => {
      const other = entryIn(second, section, key);
      return other?.revision === entry.revision && textOf(other as object) !== textOf(entry);
    }),
  );
}

const EMPTY = trainingOf(() => []);

export const TRAINING: RecordFormat<Training> = {
  empty: EMPTY,
  read,
  join,
  clash,
  rescue: (text, readable, backup) => join(readable ?? read(salvage(text))?.value ?? EMPTY, backup ?? EMPTY),
};

/** Whether a position is out of the schedule. */
export function isRetired({ retired }: Training, key: string): boolean {
  return retired[key] !== undefined && !retired[key].isBack;
}
