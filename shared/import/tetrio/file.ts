// The two layouts of a .ttrm or .ttr file: the current one with `replay`, and the old one with `data`.

import * as v from 'valibot';
import type { Button } from '../../engine/handling';
import { ANY_HANDS } from '../../engine/hands';
import { createPosition } from '../../engine/position';
import { wholeNumber } from '../../modes/setup';
import { clipped } from '../../plain-text';
import { isRecord } from '../../records/format';
import { league } from '../../rules/league';
import { isKind } from '../../rules/ruleset';
import { sumOf } from '../../sum';
import type { ImportedMatch, ImportedMode, Reading, Side } from '../match';
import { ImportError, MAX_FILE_FRAMES, MAX_ROUND_FRAMES, MAX_ROUNDS } from '../problem';
import { FRAME_MS, handsWith, lineGoalOf, OptionsSchema, refuseUnplayable, rulesetOf } from './options';
import { type TetrioGame, TetrioRerun } from './rerun';

const MAX_NAME_LENGTH = 32;
/** Twenty pieces a second, which bounds the pieces that a made-up total can have dealt. */
const MAX_PIECES_A_FRAME = 1 / 3;

const BUTTONS = new Map<unknown, Button>([
  ['moveLeft', 'left'],
  ['moveRight', 'right'],
  ['softDrop', 'soft'],
  ['hardDrop', 'hard'],
  ['rotateCW', 'cw'],
  ['rotateCCW', 'ccw'],
  ['rotate180', 'flip'],
  ['hold', 'hold'],
]);
const SOLO_MODES = new Map<unknown, ImportedMode>([
  ['40l', 'sprint'],
  ['blitz', 'blitz'],
]);

const whole = (most?: number): v.GenericSchema<number> => wholeNumber(0, most);
const GameSchema = v.object({
  frames: whole(),
  events: v.array(v.object({ frame: v.number(), type: v.string(), data: v.optional(v.unknown()) })),
  options: v.optional(v.unknown()),
  results: v.optional(v.unknown()),
});
const KeySchema = v.object({
  key: v.string(),
  subframe: v.nullish(v.pipe(v.number(), v.toMinValue(0), v.toMaxValue(1)), 0),
  hoisted: v.optional(v.unknown()),
});
const AttackSchema = v.object({
  type: v.picklist(['interaction', 'interaction_confirm']),
  cid: v.optional(v.unknown()),
  data: v.object({
    type: v.literal('garbage'),
    amt: whole(10_000),
    iid: v.optional(v.unknown()),
    ackiid: v.optional(v.number()),
    column: v.optional(whole(9)),
  }),
});
const StatsSchema = v.object({
  piecesplaced: whole(),
  lines: whole(),
  score: v.fallback(v.optional(whole()), undefined),
  finaltime: v.fallback(
    v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_ROUND_FRAMES * FRAME_MS))),
    undefined,
  ),
  garbage: v.optional(v.object({ attack: v.optional(whole()), cleared: v.optional(whole()) })),
});
const BoardSchema = v.array(v.array(v.nullable(v.string())));

/** One player's side of a round, found in either layout and not yet checked. */
interface RawSide {
  readonly game: unknown;
  readonly name?: unknown;
  readonly hasWon: boolean;
}

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);
}

function read<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new ImportError('damaged', v.getDotPath(result.issues[0]) ?? undefined);
  return result.output;
}

const listIn = (value: unknown): unknown[] => read(v.array(v.unknown()), value);

function eventData(game: unknown, type: string): unknown {
  const events = at(game, 'events');
  return Array.isArray(events)
    ? at(
        events.find((event) => at(event, 'type') === type),
        'data',
      )
    : undefined;
}

export function isTetrioFile(file: Record<string, unknown>): boolean {
  const { replay, data } = file;
  return [
    at(replay, 'rounds'),
    at(replay, 'events'),
    at(data, 'events'),
    Array.isArray(data) && at(data[0], 'replays'),
  ].some(Array.isArray);
}

function rawRoundsIn({ replay, data, users, user }: Record<string, unknown>): RawSide[][] {
  if (at(replay, 'rounds'))
    return listIn(at(replay, 'rounds')).map((round) =>
      listIn(round).map((side) => ({
        game: at(side, 'replay'),
        name: at(side, 'username'),
        hasWon: at(side, 'alive') === true,
      })),
    );
  if (!Array.isArray(data))
    return [[{ game: replay ?? data, name: at(Array.isArray(users) ? users[0] : user, 'username'), hasWon: false }]];
  return data.map((round) => {
    // The results are often listed in the opposite order to the games.
    const winner = listIn(at(round, 'board') ?? []).find((result) => at(result, 'success'));
    const won = at(winner, 'username') ?? at(winner, 'user', 'username');
    return listIn(at(round, 'replays')).map((game) => {
      const name = at(eventData(game, 'full'), 'options', 'username');
      return { game, name, hasWon: won !== undefined && name === won };
    });
  });
}

function eventsOf({ events }: v.InferOutput<typeof GameSchema>): TetrioGame['events'] {
  return events.flatMap(({ frame, type, data }): TetrioGame['events'] => {
    if (type === 'keydown' || type === 'keyup') {
      const { key, subframe, hoisted } = read(KeySchema, data);
      return [{ frame, type, button: BUTTONS.get(key), subframe, isHoisted: Boolean(hoisted) }];
    }
    if (type !== 'ige') return [];
    const message = v.safeParse(AttackSchema, at(data, 'type') === 'ige' ? at(data, 'data') : data);
    if (!message.success) return [];
    const { amt, iid, ackiid, column } = message.output.data;
    return [
      { frame, type: message.output.type, id: iid ?? message.output.cid, rows: amt, acknowledged: ackiid, column },
    ];
  });
}

function boardText(board: unknown): string | undefined {
  if (!v.is(BoardSchema, board)) return undefined;
  const rows = board.map((row) =>
    row.map((cell) => (cell === null ? '.' : isKind(cell.toUpperCase()) ? cell.toUpperCase() : 'X')).join(''),
  );
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? '' : rows.slice(top).join();
}

interface FileFacts extends Reading {
  readonly playedAt: number;
  readonly isSolo: boolean;
}

function gameOf(raw: RawSide, file: FileFacts): TetrioGame {
  const { playedAt, isSolo } = file;
  const parsed = read(GameSchema, raw.game);
  const stated = read(v.record(v.string(), v.unknown()), parsed.options ?? at(eventData(raw.game, 'full'), 'options'));
  refuseUnplayable(stated, file);
  const options = read(OptionsSchema, stated);
  const ending = at(eventData(raw.game, 'end'), 'export') ?? eventData(raw.game, 'end');
  const {
    piecesplaced,
    lines,
    garbage,
    score,
    finaltime = parsed.frames * FRAME_MS,
  } = read(StatsSchema, at(parsed.results, 'stats') ?? at(ending, 'stats'));
  const totals = {
    pieces: Math.min(piecesplaced, Math.ceil((parsed.frames + 60) * MAX_PIECES_A_FRAME)),
    lines,
    attack: isSolo ? undefined : garbage?.attack,
    'garbage cleared': garbage?.cleared,
    board: boardText(at(ending, 'game', 'board')),
  };
  return {
    options,
    rules: rulesetOf(options, playedAt),
    playedAt,
    isSolo,
    frames: parsed.frames,
    stated: {
      totals: { ms: finaltime, pieces: totals.pieces, attack: totals.attack ?? 0, dug: garbage?.cleared ?? 0 },
      score: isSolo ? score : undefined,
    },
    events: eventsOf(parsed),
    totals,
  };
}

function refuseOversized(rounds: readonly RawSide[][]): void {
  const frames = rounds.flat().map(({ game }) => Number(at(game, 'frames')) || 0);
  if (rounds.some(({ length }) => length > 2)) throw new ImportError('manyPlayers');
  if (
    rounds.length > MAX_ROUNDS ||
    frames.some((each) => each > MAX_ROUND_FRAMES) ||
    sumOf(frames, Number) > MAX_FILE_FRAMES
  )
    throw new ImportError('tooLong');
  if (rounds.length === 0) throw new ImportError('damaged', 'rounds');
}

const nameOf = ({ name }: RawSide): string =>
  (typeof name === 'string' && clipped(name.trim(), MAX_NAME_LENGTH)) || '?';

/** Damage to one side costs only that side. Options that cannot be played are thrown on, since they hold for the whole file. */
function gameOrDamage(raw: RawSide, file: FileFacts): TetrioGame | ImportError {
  try {
    return gameOf(raw, file);
  } catch (error) {
    if (error instanceof ImportError && error.problem === 'damaged') return error;
    throw error;
  }
}

function playableOf(game: TetrioGame | ImportError): Omit<Side, 'player' | 'hasWon'> {
  if (game instanceof ImportError) {
    const rerun = {
      position: createPosition(league, 0),
      time: 0,
      hands: ANY_HANDS,
      playTo: (): void => {},
      discrepancy: () => game.message,
    };
    return { rules: league, ms: 0, pieces: 0, lines: 0, start: () => rerun };
  }
  const { rules, frames, totals, options, stated } = game;
  const lineGoal = lineGoalOf(options);
  return {
    rules,
    lineGoal,
    ms: Math.ceil((frames + 1) * FRAME_MS),
    pieces: totals.pieces,
    lines: totals.lines,
    ...stated,
    handling: handsWith(options.handling, options.g).handling,
    start: (emit) => new TetrioRerun(game, emit),
  };
}

/** A winner plays on until the news arrives, so only the seeds and the losers are the same in both players' files. */
function occasionOf(
  names: readonly string[],
  rounds: readonly Side[][],
  games: readonly (TetrioGame | ImportError)[][],
): string {
  const losses = rounds.map((sides) =>
    sides
      .filter(({ hasWon }) => !hasWon)
      .map(({ player, pieces }) => `${names[player]} ${pieces}`)
      .sort(),
  );
  const seeds = games.map((sides) => sides.map((game) => (game instanceof ImportError ? 0 : game.options.seed)).sort());
  return JSON.stringify([names.toSorted(), losses, seeds]);
}

/** Throws an `ImportError`. Nothing is played yet. */
export function readTetrio(file: Record<string, unknown>, reading: Reading): ImportedMatch {
  const named = file.gamemode ?? file.gametype;
  if (typeof named === 'string' && named.startsWith('zenith')) throw new ImportError('quickPlay');
  const raw = rawRoundsIn(file).filter(({ length }) => length > 0);
  refuseOversized(raw);
  const isSolo = raw.every(({ length }) => length === 1);
  const date = typeof file.ts === 'string' ? Date.parse(file.ts) : Number.NaN;
  const games = raw.map((sides) =>
    sides.map((side) => gameOrDamage(side, { ...reading, playedAt: Number.isNaN(date) ? Infinity : date, isSolo })),
  );
  if (games.flat().every((game) => game instanceof ImportError)) throw games[0]?.[0];
  const names: string[] = [];
  const rounds = raw.map((sides, round) =>
    sides.map((side, seat): Side => {
      const name = nameOf(side) + (seat === 1 && nameOf(side) === nameOf(sides[0] as RawSide) ? ' 2' : '');
      if (!names.includes(name)) names.push(name);
      return {
        player: names.indexOf(name),
        hasWon: side.hasWon,
        ...playableOf(games[round]?.[seat] as TetrioGame | ImportError),
      };
    }),
  );
  const prints = games
    .flat()
    .map(
      (game) => game instanceof ImportError || [game.options.seed, game.frames, game.events.length, game.totals.pieces],
    );
  if (names.length > 2) throw new ImportError('manyPlayers');
  const mode = isSolo ? (SOLO_MODES.get(named) ?? 'custom') : named === 'league' ? 'league' : 'room';
  const { lineGoal = Infinity } = rounds[0]?.[0] ?? {};
  return {
    source: 'tetrio',
    mode,
    names,
    rounds,
    fingerprint: JSON.stringify([names, prints]),
    occasion: isSolo ? undefined : occasionOf(names, rounds, games),
    length: mode === 'sprint' && Number.isSafeInteger(lineGoal) ? Math.max(0, lineGoal) : undefined,
    goal: mode === 'sprint' ? 'sprint' : mode === 'blitz' ? 'score' : 'attack',
    date: Number.isNaN(date) ? null : new Date(date).toISOString(),
  };
}
