import * as v from 'valibot';
import { rankingOf } from '../modes';
import { type BotLevel, type Contest, DIG_ROWS, START_LEVELS, wholeNumber } from '../modes/setup';
import { DateSchema, GameIdSchema, type Replay } from '../replay/format';
import { isRecord, type RecordFormat } from './format';

export const TABLE_SIZE = 10;
export const MAX_NAME_LENGTH = 20;

const EntrySchema = v.object({
  name: v.string(),
  score: wholeNumber(),
  lines: wholeNumber(),
  timeMs: wholeNumber(),
  date: DateSchema,
  /** The game's id, which is also the name of its replay. */
  game: v.optional(GameIdSchema),
  seedChosen: v.optional(v.boolean()),
  splits: v.optional(v.array(wholeNumber())),
});
export type ScoreEntry = v.InferOutput<typeof EntrySchema>;

const RECENT_MATCHES = 50;
/** `recent` holds the ids of the last matches counted. */
const TallySchema = v.object({ wins: wholeNumber(), losses: wholeNumber(), recent: v.optional(v.array(GameIdSchema)) });
export type Tally = v.InferOutput<typeof TallySchema>;

export interface Scores {
  readonly version: 1;
  readonly lastName?: string;
  readonly tables: Readonly<Record<string, readonly ScoreEntry[]>>;
  /** By bot level. */
  readonly versus: Readonly<Record<string, Tally>>;
}

const RANKED_CONTESTS: Contest[] = [
  { mode: 'classic' },
  { mode: 'sprint' },
  { mode: 'ultra' },
  ...DIG_ROWS.map((rows): Contest => ({ mode: 'dig', rows })),
  ...START_LEVELS.flatMap((level) => [false, true].map((endless): Contest => ({ mode: 'marathon', endless, level }))),
];
const RANKED_BY = new Map(RANKED_CONTESTS.map(rankingOf).map((ranking) => [ranking?.table, ranking?.by]));

/** The top ten of `entries`. Of two equal results the earlier stands first. */
function ranked(table: string, entries: readonly ScoreEntry[]): ScoreEntry[] {
  const cost = (entry: ScoreEntry): number => (RANKED_BY.get(table) === 'time' ? entry.timeMs : -entry.score);
  return entries.toSorted((a, b) => cost(a) - cost(b) || Date.parse(a.date) - Date.parse(b.date)).slice(0, TABLE_SIZE);
}

export function tableOf(scores: Scores, contest: Contest): readonly ScoreEntry[] {
  const ranking = rankingOf(contest);
  return (ranking && scores.tables[ranking.table]) ?? [];
}

export function tallyOf(scores: Scores, level: BotLevel): Tally {
  return scores.versus[level] ?? { wins: 0, losses: 0 };
}

/** The game's place in its table, counted from 1. */
export function rankOf(scores: Scores, { id, setup }: Pick<Replay, 'id' | 'setup'>): number | null {
  return tableOf(scores, setup.contest).findIndex((entry) => entry.game === id) + 1 || null;
}

/** Counts a game. Counting it again changes nothing, so a save that was interrupted can simply be repeated. */
export function withGame(scores: Scores, replay: Replay, name: string, splits: number[]): Scores {
  const { id, date, setup, result } = replay;
  const { contest } = setup;
  if (contest.mode === 'versus') {
    const { wins, losses, recent = [] } = tallyOf(scores, contest.level);
    if (recent.includes(id) || (result.outcome !== 'won' && result.outcome !== 'lost')) return scores;
    const won = result.outcome === 'won' ? 1 : 0;
    const tally = { wins: wins + won, losses: losses + 1 - won, recent: [...recent, id].slice(-RECENT_MATCHES) };
    return { ...scores, versus: { ...scores.versus, [contest.level]: tally } };
  }
  const ranking = rankingOf(contest);
  if (!ranking?.counts.includes(result.outcome) || result.score === 0) return scores;
  const table = tableOf(scores, contest);
  const entry: ScoreEntry = {
    name: table.find((other) => other.game === id)?.name ?? name,
    score: result.score,
    lines: result.lines,
    timeMs: result.timeMs,
    date,
    game: id,
    ...(setup.seedChosen && { seedChosen: true }),
    ...(contest.mode === 'sprint' && { splits }),
  };
  const entries = ranked(ranking.table, [...table.filter((other) => other.game !== id), entry]);
  return entries.includes(entry) ? { ...scores, tables: { ...scores.tables, [ranking.table]: entries } } : scores;
}

function mapTables(
  tables: Scores['tables'],
  change: (entries: readonly ScoreEntry[], table: string) => ScoreEntry[],
): Scores['tables'] {
  return Object.fromEntries(Object.entries(tables).map(([table, entries]) => [table, change(entries, table)]));
}

export function withName(scores: Scores, game: string, name: string): Scores {
  const tables = mapTables(scores.tables, (entries) =>
    entries.map((entry) => (entry.game === game ? { ...entry, name } : entry)),
  );
  return { ...scores, lastName: name, tables };
}

const EMPTY: Scores = { version: 1, tables: {}, versus: {} };

function read(stored: Record<string, unknown>): { value: Scores; faults: string[] } | null {
  if (!isRecord(stored.tables)) return null;
  const faults = new Set<string>();
  const valid = <T>(schema: v.GenericSchema<T>, value: unknown, place: string): T[] => {
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (!parsed.success) faults.add(place);
    return parsed.success ? [parsed.output] : [];
  };
  const tables = Object.entries(stored.tables).map(([table, list]) => {
    const entries = valid(v.array(v.unknown()), list, table).flat();
    return [
      table,
      ranked(
        table,
        entries.flatMap((entry) => valid(EntrySchema, entry, table)),
      ),
    ];
  });
  const [versus = {}] = valid(v.record(v.string(), TallySchema), stored.versus ?? {}, 'versus');
  const [lastName] = valid(v.optional(v.string()), stored.lastName, 'lastName');
  return { value: { version: 1, lastName, tables: Object.fromEntries(tables), versus }, faults: [...faults] };
}

/** The opening of a table, or an object with none inside it. The bounds keep the scan linear on any text. */
const FRAGMENT = /"([\w-]{1,40})"\s{0,40}:\s{0,40}\[|\{(?:[^{}"]|"(?:[^"\\]|\\.){0,200}"){20,600}\}/g;
const MAX_RESCUED_TEXT = 1024 * 1024;

function entriesIn(text: string): [string, ScoreEntry][] {
  const found: [string, ScoreEntry][] = [];
  let table: string | undefined;
  for (const [fragment, key] of text.slice(0, MAX_RESCUED_TEXT).matchAll(FRAGMENT)) {
    if (key && RANKED_BY.has(key)) table = key;
    if (key || !table) continue;
    const entry = v.safeParse(v.pipe(v.string(), v.parseJson(), EntrySchema), fragment);
    if (entry.success) found.push([table, entry.output]);
  }
  return found;
}

function rescue(text: string, readable: Scores | undefined, backup: Scores | undefined): Scores {
  const listed = (scores: Scores | undefined): [string, ScoreEntry][] =>
    Object.entries(scores?.tables ?? {}).flatMap(([table, entries]) =>
      entries.map((entry): [string, ScoreEntry] => [table, entry]),
    );
  const tables = new Map<string, Map<string, ScoreEntry>>();
  for (const [table, entry] of [...(readable ? listed(readable) : entriesIn(text)), ...listed(backup)]) {
    const entries = tables.get(table) ?? new Map<string, ScoreEntry>();
    tables.set(table, entries.set(entry.game ?? JSON.stringify(entry), entry));
  }
  return {
    version: 1,
    lastName: backup?.lastName ?? readable?.lastName,
    tables: Object.fromEntries([...tables].map(([table, entries]) => [table, ranked(table, [...entries.values()])])),
    versus: { ...backup?.versus, ...readable?.versus },
  };
}

export const SCORES: RecordFormat<Scores> = { empty: EMPTY, read, rescue };
