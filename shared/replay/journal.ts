import * as v from 'valibot';
import { MAX_GAME_MS, startTime } from '../modes/game';
import { wholeNumber } from '../modes/setup';
import { unpackInputs } from './entries';
import { type Header, HeaderSchema, isFromNewerVersion } from './format';
import { ReplayError } from './problem';

/** What happened since the chunk before, and how far the game has come. */
export const ChunkSchema = v.object({ time: wholeNumber(-MAX_GAME_MS, MAX_GAME_MS), inputs: v.array(v.unknown()) });
export type Chunk = v.InferOutput<typeof ChunkSchema>;

/** A game in progress: its header, and all of its chunks joined. */
export interface Unfinished extends Chunk {
  readonly header: Header;
}

export function journalLine(value: Header | Chunk): string {
  return `${JSON.stringify(value)}\n`;
}

function parseHeader(line: string): Header {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw new ReplayError('cutOff');
  }
  if (isFromNewerVersion(value)) throw new ReplayError('newer');
  const header = v.safeParse(HeaderSchema, value);
  if (!header.success) throw new ReplayError('altered');
  return header.output;
}

/**
 * Reads a header line and the chunk lines after it, up to the first that is not whole.
 * `good` is the text that was read. Throws a `ReplayError` if even the header is unusable.
 */
export function parseJournal(text: string): { game: Unfinished; good: string } {
  const [first = '', ...lines] = text.split('\n').filter((line) => line.trim());
  const header = parseHeader(first);
  const game: Unfinished = { header, time: startTime(header.setup), inputs: [] };
  let good = `${first}\n`;
  let lastEntry = game.time;
  for (const line of lines) {
    try {
      const chunk = v.parse(ChunkSchema, JSON.parse(line));
      lastEntry = unpackInputs(header.setup, chunk.inputs, lastEntry).at(-1)?.time ?? lastEntry;
      game.time = Math.max(chunk.time, lastEntry);
      for (const item of chunk.inputs) game.inputs.push(item);
    } catch {
      break;
    }
    good += `${line}\n`;
  }
  return { game, good };
}
