import * as v from 'valibot';
import { rankingOf } from '../modes';
import { isJourney, RIVER_LINES, startOnRiver } from '../modes/journey';
import { type Contest, type ContestOf, DIG_ROWS, START_LEVELS, wholeNumber } from '../modes/setup';
import { DateSchema, GameIdSchema, type GameResult, type Replay } from '../replay/format';
import { isRecord, type RecordFormat } from './format';
import { salvage } from './salvage';
import { joinTallies, type Tally, TallySchema, withMatch } from './tally';

export const TABLE_SIZE = 10;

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

export interface Scores {
  readonly version: 1;
  readonly lastName?: string;
  /** How far down the river a game has come, in lines. */
  readonly river?: number;
  readonly tables: Readonly<Record<string, readonly ScoreEntry[]>>;
  /** By bot level, after `league:` under those rules, and with `@` and the id of a pace that was set. Duels are by their two names. */
  readonly versus: Readonly<Record<string, Tally>>;
}

const RANKED_CONTESTS: Contest[] = [
  { mode: 'classic' },
  { mode: 'classic', rising: true },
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

/** An entry written by hand has no id. Its name is left out, so that changing that does not make it another. */
const identityOf = ({ game, date, score, timeMs }: ScoreEntry): string => game ?? `${date} ${score} ${timeMs}`;

/** The top ten of both lists. A game in both keeps its better result, or else the one that got further. */
function joined(table: string, first: readonly ScoreEntry[], second: readonly ScoreEntry[]): ScoreEntry[] {
  const entries = [...first];
  for (const entry of second) {
    const place = first.findIndex((other) => identityOf(other) === identityOf(entry));
    const known = entries[place];
    if (!known) entries.push(entry);
    else if (ranked(table, entry.timeMs > known.timeMs ? [entry, known] : [known, entry])[0] === entry)
      entries[place] = { ...entry, name: known.name };
  }
  return ranked(table, entries);
}

export function tableOf(scores: Scores, contest: Contest): readonly ScoreEntry[] {
  const ranking = rankingOf(contest);
  return (ranking && scores.tables[ranking.table]) ?? [];
}

const NO_MATCHES: Tally = { wins: 0, losses: 0 };

/** What sets one tally apart from the others. */
export type Opponent = Pick<ContestOf<'versus'>, 'level' | 'pace' | 'rules'>;

function tallyName({ level, pace, rules }: Opponent): string {
  return `${rules === 'league' ? 'league:' : ''}${level}${pace ? `@${pace}` : ''}`;
}

export function tallyOf(scores: Scores, opponent: Opponent): Tally {
  return scores.versus[tallyName(opponent)] ?? NO_MATCHES;
}

/** The same whichever seat each sits in. Its wins are those of the name that sorts first. */
function duelOf({ names = ['', ''] }: ContestOf<'duel'>): { tally: string; isSwapped: boolean } {
  const [left, right] = [names[0] || 'left', names[1] || 'right'];
  return { tally: `duel:${JSON.stringify([left, right].sort())}`, isSwapped: right < left };
}

/** The matches that each seat's player has won against the other. */
export function duelWins(scores: Scores, contest: ContestOf<'duel'>): [number, number] {
  const { tally, isSwapped } = duelOf(contest);
  const { wins, losses } = scores.versus[tally] ?? NO_MATCHES;
  return isSwapped ? [losses, wins] : [wins, losses];
}

/** A game counts only from a place that the player has reached. */
function sailed(river: number, contest: Contest, lines: number): number {
  const start = startOnRiver(contest);
  return isJourney(contest) && start <= river ? Math.max(river, Math.min(RIVER_LINES, start + lines)) : river;
}

/** In lines. The tables have it for the games of earlier releases. */
export function riverOf(scores: Scores): number {
  return RANKED_CONTESTS.reduce(
    (river, contest) => sailed(river, contest, Math.max(0, ...tableOf(scores, contest).map(({ lines }) => lines))),
    scores.river ?? 0,
  );
}

/** The game's place in its table, counted from 1. */
export function rankOf(scores: Scores, { id, setup }: Pick<Replay, 'id' | 'setup'>): number | null {
  return tableOf(scores, setup.contest).findIndex((entry) => entry.game === id) + 1 || null;
}

export function entryOf(scores: Scores, { id, setup }: Pick<Replay, 'id' | 'setup'>): ScoreEntry | undefined {
  return tableOf(scores, setup.contest).find((entry) => entry.game === id);
}

/** Whether a result would take the first place from `best`. */
export function isNewBest(contest: Contest, result: GameResult, best: ScoreEntry | undefined): boolean {
  const ranking = rankingOf(contest);
  if (!ranking?.counts.includes(result.outcome) || result.score === 0) return false;
  return !best || (ranking.by === 'time' ? result.timeMs < best.timeMs : result.score > best.score);
}

/** Counts a game. Counting it again, or an earlier state of it, changes nothing, so a save that was interrupted can simply be repeated. */
export function withGame(scores: Scores, replay: Replay, name: string, splits: number[]): Scores {
  const { id, date, setup, result } = replay;
  const { contest } = setup;
  if (contest.mode === 'versus' || contest.mode === 'duel') {
    if (result.outcome !== 'won' && result.outcome !== 'lost') return scores;
    const { tally, isSwapped } =
      contest.mode === 'duel' ? duelOf(contest) : { tally: tallyName(contest), isSwapped: false };
    const counted = withMatch(scores.versus[tally] ?? NO_MATCHES, id, (result.outcome === 'won') !== isSwapped);
    return { ...scores, versus: { ...scores.versus, [tally]: counted } };
  }
  const ranking = rankingOf(contest);
  if (!ranking?.counts.includes(result.outcome) || result.score === 0) return scores;
  const table = tableOf(scores, contest);
  const entry: ScoreEntry = {
    name,
    score: result.score,
    lines: result.lines,
    timeMs: result.timeMs,
    date,
    game: id,
    ...(setup.seedChosen && { seedChosen: true }),
    ...(contest.mode === 'sprint' && { splits }),
  };
  const entries = joined(ranking.table, table, [entry]);
  const isNew = entries.some((kept) => !table.includes(kept));
  const river = isJourney(contest) ? sailed(riverOf(scores), contest, result.lines) : 0;
  const further = river > (scores.river ?? 0) ? { ...scores, river } : scores;
  return isNew ? { ...further, tables: { ...scores.tables, [ranking.table]: entries } } : further;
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
  if (!isRecord(stored.tables) && !isRecord(stored.versus)) return null;
  const faults = new Set<string>(isRecord(stored.tables) ? [] : ['tables']);
  const valid = <T>(schema: v.GenericSchema<T>, value: unknown, place: string): T[] => {
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (!parsed.success) faults.add(place);
    return parsed.success ? [parsed.output] : [];
  };
  const tables = Object.entries(isRecord(stored.tables) ? stored.tables : {}).map(([table, list]) => {
    const entries = valid(v.array(v.unknown()), list, table).flat();
    return [
      table,
      ranked(
        table,
        entries.flatMap((entry) => valid(EntrySchema, entry, table)),
      ),
    ];
  });
  const [tallies = {}] = valid(v.record(v.string(), v.unknown()), stored.versus ?? {}, 'versus');
  const versus = Object.fromEntries(
    Object.entries(tallies).flatMap(([level, tally]) =>
      valid(TallySchema, tally, `versus.${level}`).map((read) => [level, read]),
    ),
  );
  const [lastName] = valid(v.optional(v.string()), stored.lastName, 'lastName');
  const [river] = valid(v.optional(wholeNumber(0, RIVER_LINES)), stored.river, 'river');
  return { value: { version: 1, lastName, river, tables: Object.fromEntries(tables), versus }, faults: [...faults] };
}

function joinEach<T>(
  first: Readonly<Record<string, T>>,
  second: Readonly<Record<string, T>>,
  join: (key: string, first: T, second: T) => T,
): Record<string, T> {
  const all = new Map(Object.entries(first));
  for (const [key, value] of Object.entries(second))
    all.set(key, all.has(key) ? join(key, all.get(key) as T, value) : value);
  return Object.fromEntries(all);
}

function join(first: Scores, second: Scores): Scores {
  return {
    version: 1,
    lastName: first.lastName ?? second.lastName,
    river: Math.max(first.river ?? 0, second.river ?? 0) || undefined,
    tables: joinEach(first.tables, second.tables, joined),
    versus: joinEach(first.versus, second.versus, (_level, a, b) => joinTallies(a, b)),
  };
}

export const SCORES: RecordFormat<Scores> = {
  empty: EMPTY,
  read,
  join,
  rescue: (text, readable, backup) => join(backup ?? EMPTY, readable ?? read(salvage(text))?.value ?? EMPTY),
};
