import { fromBase64 } from '@exodus/bytes/base64.js';
import lz from 'lz-string';
import * as v from 'valibot';
import { DEFAULT_HANDLING, HANDLING_LIMITS } from '../../engine/handling';
import { wholeNumber } from '../../modes/setup';
import { isRecord } from '../../records/format';
import type { ImportedMatch } from '../match';
import { ImportError, MAX_CODE_LENGTH, MAX_ROUND_FRAMES } from '../problem';
import { FRAME_MS } from '../tetrio/options';
import { actionsIn } from './actions';
import type { JstrisGame } from './rerun';
import { JstrisRerun, JUDGED_BY } from './rerun';

/** The lines or rows of each mode, by the code of its length. */
const SPRINT_LINES = [40, 40, 20, 100, 1000];
const CHEESE_ROWS = [null, 10, 18, 100];
const CHEESE = 3;
const LAST_DATE = 8e15;

const CodeSchema = v.object({
  c: v.object({
    seed: v.pipe(v.string(), v.maxLength(100)),
    m: v.number(),
    r: v.optional(v.number(), 0),
    softDropId: v.optional(v.number(), 0),
    das: v.optional(v.number(), DEFAULT_HANDLING.dasMs),
    gameStart: wholeNumber(0, LAST_DATE),
    gameEnd: wholeNumber(0, LAST_DATE),
  }),
  d: v.string(),
});

export const isJstrisLink = (text: string): boolean => /jstris\.jezevec10\.com|jstris\.[\w.]{2,20}\/replay/i.test(text);

export const isJstrisFile = ({ c, d }: Record<string, unknown>): boolean => isRecord(c) && typeof d === 'string';

/** The JSON of the packed code in a text; null if it holds none. Throws an `ImportError`. */
export function unpackedJstris(text: string): string | null {
  const from = text.search(/(?<![\w+/@?])N4Ig/);
  if (from < 0) return null;
  // The packing marks its own end, so any words that follow a wrapped code do no harm.
  const code = (/^[\w+$\s>-]*/.exec(text.slice(from, from + 2 * MAX_CODE_LENGTH))?.[0] ?? '').replace(/[\s>_]/g, '');
  if (code.length > MAX_CODE_LENGTH) throw new ImportError('codeTooLong');
  try {
    return lz.decompressFromEncodedURIComponent(code) ?? '';
  } catch {
    return '';
  }
}

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64.replace(/\s/g, ''));
  } catch {
    throw new ImportError('codeCutOff');
  }
}

/** Throws an `ImportError`. */
export function readJstris(value: unknown): ImportedMatch {
  const parsed = v.safeParse(CodeSchema, value);
  if (!parsed.success) throw new ImportError('codeCutOff');
  const { c: settings, d: stream } = parsed.output;
  const [mode, length] = [settings.m >>> 16, settings.m & 0xffff];
  if (settings.r !== 0 || (mode > 1 && mode !== CHEESE)) throw new ImportError('jstrisMode');
  if (stream.length > 4 * MAX_CODE_LENGTH) throw new ImportError('codeTooLong');
  const actions = actionsIn(bytesOf(stream));
  const ms = actions.at(-1)?.time ?? 0;
  if (ms > MAX_ROUND_FRAMES * FRAME_MS) throw new ImportError('tooLong');
  const isSprint = mode !== CHEESE;
  const game: JstrisGame = {
    seed: settings.seed,
    isSprint,
    actions,
    softDropId: settings.softDropId,
    ms: settings.gameEnd - settings.gameStart,
    target: (isSprint ? SPRINT_LINES : CHEESE_ROWS)[length] ?? null,
    dasMs: Math.round(Math.min(HANDLING_LIMITS.dasMs, Math.max(0, settings.das))),
  };
  const whole = new JstrisRerun(game, () => {});
  whole.playTo(Infinity);
  const { pieces, lines } = whole.position;
  return {
    source: 'jstris',
    mode: isSprint ? 'sprint' : 'cheese',
    goal: isSprint ? 'sprint' : 'dig',
    names: ['Jstris'],
    date: new Date(settings.gameStart).toISOString(),
    rounds: [
      [
        {
          player: 0,
          hasWon: false,
          ms,
          pieces,
          lines,
          rules: JUDGED_BY,
          lineGoal: (isSprint && game.target) || undefined,
          start: (emit) => new JstrisRerun(game, emit),
        },
      ],
    ],
    fingerprint: JSON.stringify([settings.seed, settings.gameStart, actions.length]),
  };
}
