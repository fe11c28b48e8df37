import * as v from 'valibot';
import { parseLoosely } from '../loose-json';
import { MAX_GAME_MS, startTime } from '../modes/game';
import { wholeNumber } from '../modes/setup';
import { type TimedInput, unpackInputs } from './entries';
import { type Header, HeaderSchema, isFromNewerVersion } from './format';
import { ReplayError } from './problem';

/** What happened since the chunk before, and how far the game has come. */
export const ChunkSchema = v.object({
  time: wholeNumber(-MAX_GAME_MS, MAX_GAME_MS),
  inputs: v.array(v.unknown()),
  /** How many items of `inputs` came before, which shows if a line is missing. Early journals lack it. */
  from: v.optional(wholeNumber()),
});
export type Chunk = v.InferOutput<typeof ChunkSchema>;

/** A game in progress: its header, and all of its chunks joined. */
export interface Unfinished extends Chunk {
  readonly header: Header;
  /** It had ended already, and only remains to be stored. */
  readonly hasEnded?: boolean;
}

export function journalLine(value: Header | Chunk): string {
  return `${JSON.stringify(value)}\n`;
}

function parseHeader(line: string): Header {
  const { value, fault } = parseLoosely(line);
  if (fault) throw new ReplayError('cutOff');
  if (isFromNewerVersion(value)) throw new ReplayError('newer');
  const header = v.safeParse(HeaderSchema, value);
  if (!header.success) throw new ReplayError('altered');
  return header.output;
}

export interface Journal {
  readonly game: Unfinished;
  /** The text that was read. */
  readonly good: string;
  /** Whether whole lines had to be dropped. Half a last line is only what a kill leaves. */
  readonly isDamaged: boolean;
}

/** How much of a journal is known to be true. */
interface Extent {
  readonly lines: number;
  readonly items: number;
  readonly time: number;
}

/**
 * Reads a header line and the chunk lines after it, up to the first that is not whole or does not follow on.
 * Throws a `ReplayError` if even the header is unusable.
 */
export function parseJournal(text: string): Journal {
  const [first = '', ...lines] = text.split('\n').filter((line) => !/^\s*(\/\/|$)/.test(line));
  const header = parseHeader(first);
  const inputs: unknown[] = [];
  let lastEntry = startTime(header.setup);
  let read: Extent = { lines: 0, items: 0, time: lastEntry };
  let proven = read;
  let isDamaged = false;
  for (const line of lines) {
    const { value, fault } = parseLoosely(line);
    const entries = !fault && v.is(ChunkSchema, value) && entriesOf(header, value, lastEntry);
    const chunk = value as Chunk;
    isDamaged = !fault || read.lines + 1 < lines.length;
    if (!entries || (chunk.from ?? inputs.length) !== inputs.length) break;
    // Without `from`, a missing line shows only later, when an input falls before the end of the line above it.
    if (chunk.from === undefined && (entries[0]?.time ?? Infinity) < read.time) {
      read = proven;
      break;
    }
    isDamaged = false;
    lastEntry = entries.at(-1)?.time ?? lastEntry;
    for (const item of chunk.inputs) inputs.push(item);
    read = { lines: read.lines + 1, items: inputs.length, time: Math.max(chunk.time, lastEntry) };
    if (chunk.from !== undefined || chunk.time === lastEntry) proven = read;
  }
  return {
    game: { header, time: read.time, inputs: inputs.slice(0, read.items) },
    good: `${[first, ...lines.slice(0, read.lines)].join('\n')}\n`,
    isDamaged,
  };
}

function entriesOf({ setup }: Header, { inputs }: Chunk, after: number): TimedInput[] | null {
  try {
    return unpackInputs(setup, inputs, after);
  } catch {
    return null;
  }
}
