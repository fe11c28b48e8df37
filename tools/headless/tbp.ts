import * as v from 'valibot';
import manifest from '../../package.json';
import { think } from '../../shared/bot/search';
import { type Placement, type Situation, situationOf } from '../../shared/bot/situation';
import { type Board, cellOf, EMPTY, formatBoard, fullRows, GARBAGE, removeRows } from '../../shared/engine/board';
import { cellsOf, fits } from '../../shared/engine/piece';
import { isDifficult } from '../../shared/engine/scoring';
import { modern } from '../../shared/rules/modern';
import { isKind, KINDS, type Kind, type Point, parsePairs, SPINS } from '../../shared/rules/ruleset';
import { playSolo } from '../bot/selfplay';
import { timedThinker } from '../bot/timed';
import { inputLines, messageOf, parseLine, parseOrExplain, print } from './lines';

const DEFAULT_MS = 20;
const MAX_MS = 60_000;
const WARM_UP = { goal: 'attack', seed: 0, pieces: 60, pressure: 0.3 } as const;
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

/** The protocol's centre cell in each rotation, from the corner of the piece's box. */
const CENTRES: Partial<Record<Kind, readonly Point[]>> = {
  I: parsePairs('1,2 2,2 2,1 1,1'),
  O: parsePairs('0,0 0,1 1,1 1,0'),
};

const KindSchema = v.picklist(KINDS);
const integer = v.pipe(v.number(), v.integer());
const MoveSchema = v.object({
  location: v.object({ type: KindSchema, orientation: v.picklist(ORIENTATIONS), x: integer, y: integer }),
  spin: v.picklist(SPINS),
});
const StartSchema = v.object({
  hold: v.nullish(KindSchema, null),
  queue: v.array(KindSchema),
  combo: v.optional(v.pipe(integer, v.minValue(0)), 0),
  back_to_back: v.optional(v.boolean(), false),
  board: v.pipe(v.array(v.pipe(v.array(v.nullable(v.string())), v.length(modern.width))), v.maxLength(modern.height)),
});
type TbpMove = v.InferOutput<typeof MoveSchema>;

interface Well {
  readonly board: Board;
  readonly queue: Kind[];
  hold: Kind | null;
  combo: number;
  backToBack: boolean;
}

function centreOf(kind: Kind, rotation: number): Point {
  return CENTRES[kind]?.[rotation] ?? [1, 1];
}

function toTbp({ piece: { kind, rotation, x, y }, spin }: Placement): TbpMove {
  const [dx, dy] = centreOf(kind, rotation);
  return { location: { type: kind, orientation: ORIENTATIONS[rotation] ?? 'north', x: x + dx, y: y + dy }, spin };
}

function fromTbp({ location: { type, orientation, x, y }, spin }: TbpMove): Placement {
  const rotation = ORIENTATIONS.indexOf(orientation);
  const [dx, dy] = centreOf(type, rotation);
  return { piece: { kind: type, rotation, x: x - dx, y: y - dy }, spin };
}

function startWell(message: unknown): Well {
  const { hold, queue, combo, back_to_back: backToBack, board: rows } = parseOrExplain(StartSchema, message);
  const board = new Uint8Array(modern.width * modern.height);
  board.set(rows.flat().map((cell) => (cell === null ? EMPTY : isKind(cell) ? cellOf(cell) : GARBAGE)));
  return { board, queue, hold, combo, backToBack };
}

function play(well: Well, { piece, spin }: Placement): void {
  const { board, queue } = well;
  const holds = piece.kind !== queue[0];
  if (holds && piece.kind !== (well.hold ?? queue[1]))
    throw new Error(`${piece.kind} is not a piece that can be played now`);
  if (!fits(modern, board, piece)) throw new Error('the move overlaps the stack or leaves the well');
  const current = queue.shift() ?? null;
  if (holds && well.hold === null) queue.shift();
  if (holds) well.hold = current;
  for (const [x, y] of cellsOf(modern, piece)) board[y * modern.width + x] = cellOf(piece.kind);
  const rows = fullRows(modern, board);
  removeRows(modern, board, rows);
  well.combo = rows.length > 0 ? well.combo + 1 : 0;
  if (rows.length > 0) well.backToBack = isDifficult(rows.length, spin);
}

/** The bot's side of the protocol: it gives the reply to a message, if there is one. Unknown types are ignored. */
export function createBot(choose: (situation: Situation) => Placement[]): (message: unknown) => object | null {
  let well: Well | null = null;
  return (message) => {
    const { type } = parseOrExplain(v.object({ type: v.string() }), message);
    if (type === 'rules') return { type: 'ready' };
    if (type === 'stop' || type === 'start') well = null;
    if (type === 'start') well = startWell(message);
    if (type === 'play' && well) play(well, fromTbp(parseOrExplain(v.object({ move: MoveSchema }), message).move));
    if (type === 'new_piece') well?.queue.push(parseOrExplain(v.object({ piece: KindSchema }), message).piece);
    if (type !== 'suggest') return null;
    const layout = well && { ...well, board: formatBoard(modern, well.board), queue: well.queue.join(''), drawn: 0 };
    const ranked = layout ? choose(situationOf(modern, 'attack', layout)) : [];
    return { type: 'suggestion', moves: ranked.slice(0, 1).map(toTbp) };
  };
}

function parseMs(args: string[]): number {
  const [flag = `--ms=${DEFAULT_MS}`, ...rest] = args;
  const ms = Number(/^--ms=([\d.]+)$/.exec(flag)?.[1]);
  if (rest.length === 0 && ms > 0 && ms <= MAX_MS) return ms;
  throw new Error(`"${args.join(' ')}" is not --ms=N, with N above 0 and at most ${MAX_MS}`);
}

export async function runTbp(args: string[]): Promise<void> {
  const reply = createBot(timedThinker(parseMs(args)));
  // Code that has not been compiled yet is many times slower, and would spoil the first pieces.
  playSolo(WARM_UP, (situation) => think(situation, { width: 20 })[0]);
  print({ type: 'info', name: 'Fangkuai', version: manifest.version, author: manifest.author, features: [] });
  for await (const line of inputLines()) {
    try {
      const message = parseLine(line);
      if (v.is(v.object({ type: v.literal('quit') }), message)) break;
      const answer = reply(message);
      if (answer) print(answer);
    } catch (error) {
      console.error(`tbp: ${messageOf(error)}`);
    }
  }
  process.stdin.destroy();
}
