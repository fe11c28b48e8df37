import * as v from 'valibot';
import { formatBoard } from '../engine/board';
import { parseLoosely } from '../loose-json';
import { MAX_GAME_MS } from '../modes/game';
import { type Game, OUTCOMES, positionAt } from '../modes/mode';
import { SetupSchema, wholeNumber } from '../modes/setup';
import { RULES_VERSION } from '../rules';
import { finish, type Work } from '../work';
import { packInputs, type TimedInput } from './entries';
import { MAX_REPLAY_PIECES, ReplayError } from './problem';

const REPLAY_VERSION = 1;
export const REPLAY_EXTENSION = 'fangkuai';
const FORMAT = 'fangkuai-replay';

/** Safe as a file name on every system. */
export const GameIdSchema = v.pipe(v.string(), v.regex(/^\d[\w-]{0,63}$/));
export const DateSchema = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/** What is known of a game when it starts. */
export const HeaderSchema = v.object({
  version: v.literal(REPLAY_VERSION),
  rulesVersion: wholeNumber(1, RULES_VERSION),
  id: GameIdSchema,
  date: DateSchema,
  setup: SetupSchema,
});
export type Header = v.InferOutput<typeof HeaderSchema>;

const ResultSchema = v.object({
  outcome: v.picklist(OUTCOMES),
  score: wholeNumber(),
  lines: wholeNumber(),
  pieces: wholeNumber(),
  timeMs: wholeNumber(-MAX_GAME_MS),
  board: v.array(v.string()),
});
export type GameResult = v.InferOutput<typeof ResultSchema>;

export const ReplaySchema = v.object({
  format: v.literal(FORMAT),
  ...HeaderSchema.entries,
  result: ResultSchema,
  check: v.string(),
  // Checked entry by entry when they are unpacked.
  inputs: v.custom<unknown[]>(Array.isArray),
});
export type Replay = v.InferOutput<typeof ReplaySchema>;

export function createHeader(id: string, date: string, setup: Header['setup']): Header {
  return { version: REPLAY_VERSION, rulesVersion: RULES_VERSION, id, date, setup };
}

/** The figures are the left seat's. */
export function resultOf(game: Game): GameResult {
  const { rules, board, score, lines, pieces } = positionAt(game, 0);
  return {
    outcome: game.outcome ?? 'abandoned',
    score,
    lines,
    pieces,
    timeMs: game.time,
    board: formatBoard(rules, board),
  };
}

/** Sorted keys make the check depend on the content alone, so an editor may reformat the file. */
function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([key, field]) => [key, withSortedKeys(field)]));
}

const INPUTS_A_STEP = 4096;

export function hashed(from: number, text: string): number {
  let hash = from;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** 32-bit FNV-1a, of one JSON array that ends with the inputs. It detects damage and edits; it is no defence against forgery. */
function* checking({ version, rulesVersion, id, date, setup, result, inputs }: Omit<Replay, 'check'>): Work<string> {
  const itemsOf = (list: unknown[]): string => JSON.stringify(withSortedKeys(list)).slice(1, -1);
  let hash = hashed(0x811c9dc5, `[${itemsOf([version, rulesVersion, id, date, setup, result])},[`);
  for (let from = 0; from < inputs.length; from += INPUTS_A_STEP) {
    hash = hashed(hash, (from > 0 ? ',' : '') + itemsOf(inputs.slice(from, from + INPUTS_A_STEP)));
    yield;
  }
  return (hashed(hash, ']]') >>> 0).toString(16).padStart(8, '0');
}

export function checkOf(replay: Omit<Replay, 'check'>): string {
  return finish(checking(replay));
}

function* verifyingCheck(replay: Replay): Work<boolean> {
  try {
    return (yield* checking(replay)) === replay.check;
  } catch {
    // Inputs nested too deeply to be written out again.
    return false;
  }
}

export function isIntact(replay: Replay): boolean {
  return finish(verifyingCheck(replay));
}

export function createReplay(header: Header, entries: readonly TimedInput[], result: GameResult): Replay {
  const head = { format: FORMAT, ...header, result } as const;
  const inputs = packInputs(header.setup, entries);
  return { ...head, check: checkOf({ ...head, inputs }), inputs };
}

/** In Practice a piece that was undone is not in the result, but its drop is among the inputs. */
export function piecesPlayedIn({ result, inputs }: Pick<Replay, 'result' | 'inputs'>): number {
  return Math.max(
    result.pieces,
    inputs.reduce((count: number, input) => count + Number(input === 'D'), 0),
  );
}

/** An abandoned game with fewer pieces is kept only if it ranks, or was painted. */
export const PIECES_WORTH_KEEPING = 10;

/** Whether the player set a position in it. */
export function isPainted({ inputs }: Pick<Replay, 'inputs'>): boolean {
  return inputs.some((input) => typeof input === 'object' && (input as { type?: unknown } | null)?.type === 'edit');
}

export const isReplayText = (text: string): boolean => /"format"\s*:\s*"fangkuai-replay"/.test(text);

export function replayFileName(id: string): string {
  return `${id}.${REPLAY_EXTENSION}`;
}

export function formatReplay(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}

export function isFromNewerVersion(value: unknown): boolean {
  const { version, rulesVersion } = Object(value) as Record<string, unknown>;
  return (
    (typeof version === 'number' && version > REPLAY_VERSION) ||
    (typeof rulesVersion === 'number' && rulesVersion > RULES_VERSION)
  );
}

function parseJson(text: string): unknown {
  const { value, fault } = parseLoosely(text);
  if (!fault) return value;
  const opening = `{"format":"${FORMAT}"`;
  const beginsAlike = opening.startsWith(text.slice(0, 200).replace(/\s/g, '').slice(0, opening.length));
  if (!beginsAlike && (Object(value) as { format?: unknown }).format !== FORMAT) throw new ReplayError('notReplay');
  throw new ReplayError(fault === 'cutOff' ? 'cutOff' : 'altered');
}

/** Checks a replay's form and its check, but not yet its inputs or its result. Throws a `ReplayError`. */
export function* parsingReplay(text: string): Work<Replay> {
  const value = parseJson(text);
  if ((Object(value) as { format?: unknown }).format !== FORMAT) throw new ReplayError('notReplay');
  if (isFromNewerVersion(value)) throw new ReplayError('newer');
  const parsed = v.safeParse(ReplaySchema, value, { abortEarly: true });
  if (!parsed.success) throw new ReplayError('altered');
  if (parsed.output.result.timeMs > MAX_GAME_MS) throw new ReplayError('tooLong');
  if (piecesPlayedIn(parsed.output) > MAX_REPLAY_PIECES) throw new ReplayError('tooManyPieces');
  if (!(yield* verifyingCheck(parsed.output))) throw new ReplayError('altered');
  return parsed.output;
}

export function parseReplay(text: string): Replay {
  return finish(parsingReplay(text));
}
