import * as v from 'valibot';
import manifest from '../../package.json';
import { think } from '../../shared/bot/search';
import { cellOf, EMPTY, formatBoard, GARBAGE, parseBoard } from '../../shared/engine/board';
import { centredAt, centreOf } from '../../shared/engine/centres';
import type { Placement } from '../../shared/engine/piece';
import { fits } from '../../shared/engine/piece';
import { play } from '../../shared/engine/play';
import type { Layout } from '../../shared/engine/position';
import type { Situation } from '../../shared/engine/situation';
import { layoutFrom, situationFrom } from '../../shared/engine/situation';
import { modern } from '../../shared/rules/modern';
import { isKind, KINDS, SPINS } from '../../shared/rules/ruleset';
import { playSolo } from '../bot/selfplay';
import { timedThinker } from '../bot/timed';
import { inputLines, messageOf, parseLine, parseOrExplain, print } from './lines';

const DEFAULT_MS = 20;
const MAX_MS = 60_000;
const WARM_UP = { goal: 'attack', seed: 0, pieces: 60, pressure: 0.3 } as const;
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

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

function toTbp({ piece, spin }: Placement): TbpMove {
  const [x, y] = centreOf(piece);
  return { location: { type: piece.kind, orientation: ORIENTATIONS[piece.rotation] ?? 'north', x, y }, spin };
}

function fromTbp({ location: { type, orientation, x, y }, spin }: TbpMove): Placement {
  return { piece: centredAt(type, ORIENTATIONS.indexOf(orientation), [x, y]), spin };
}

function startWell(message: unknown): Layout {
  const { hold, queue, combo, back_to_back: backToBack, board: rows } = parseOrExplain(StartSchema, message);
  const board = new Uint8Array(modern.width * modern.height);
  board.set(rows.flat().map((cell) => (cell === null ? EMPTY : isKind(cell) ? cellOf(cell) : GARBAGE)));
  return { board: formatBoard(modern, board), queue: queue.join(''), drawn: 0, hold, combo, backToBack };
}

function played(well: Layout, placement: Placement): Layout {
  const { piece } = placement;
  if (piece.kind !== well.queue[0] && piece.kind !== (well.hold ?? well.queue[1]))
    throw new Error(`${piece.kind} is not a piece that can be played now`);
  if (!fits(modern, parseBoard(modern, well.board), piece))
    throw new Error('the move overlaps the stack or leaves the well');
  return layoutFrom(play({ ...situationFrom(modern, 'attack', well), queue: well.queue }, placement).after);
}

/** The bot's side of the protocol: it gives the reply to a message, if there is one. Unknown types are ignored. */
export function createBot(choose: (situation: Situation) => Placement[]): (message: unknown) => object | null {
  let well: Layout | null = null;
  return (message) => {
    const { type } = parseOrExplain(v.object({ type: v.string() }), message);
    if (type === 'rules') return { type: 'ready' };
    if (type === 'stop' || type === 'start') well = null;
    if (type === 'start') well = startWell(message);
    if (type === 'play' && well)
      well = played(well, fromTbp(parseOrExplain(v.object({ move: MoveSchema }), message).move));
    if (type === 'new_piece' && well) well.queue += parseOrExplain(v.object({ piece: KindSchema }), message).piece;
    if (type !== 'suggest') return null;
    const ranked = well ? choose(situationFrom(modern, 'attack', well)) : [];
    return { type: 'suggestion', moves: ranked.map(toTbp) };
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
