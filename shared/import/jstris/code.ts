import { fromBase64 } from '@exodus/bytes/base64.js';
import lz from 'lz-string';
import * as v from 'valibot';
import { DEFAULT_HANDLING, HANDLING_LIMITS } from '../../engine/handling';
import type { Goal } from '../../engine/situation';
import { wholeNumber } from '../../modes/setup';
import { isRecord } from '../../records/format';
import type { ImportedMatch } from '../match';
import { ImportError, MAX_CODE_LENGTH, MAX_ROUND_FRAMES } from '../problem';
import { FRAME_MS } from '../tetrio/options';
import { actionsIn } from './actions';
import type { JstrisGame } from './rerun';
import { JstrisRerun, JUDGED_BY } from './rerun';

interface JstrisMode {
  readonly mode: JstrisGame['mode'];
  readonly goal: Goal;
  /** The lines or rows of a race, by the code of its length. */
  readonly lengths?: readonly (number | undefined)[];
}

const SPRINT: JstrisMode = { mode: 'sprint', goal: 'sprint', lengths: [40, 40, 20, 100, 1000] };
/** By their codes. */
const MODES: Readonly<Record<number, JstrisMode>> = {
  0: SPRINT,
  1: SPRINT,
  3: { mode: 'cheese', goal: 'dig', lengths: [undefined, 10, 18, 100] },
  5: { mode: 'ultra', goal: 'score' },
  8: { mode: 'perfectClears', goal: 'score' },
};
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
  const known = MODES[settings.m >>> 16];
  if (settings.r !== 0 || !known) throw new ImportError('jstrisMode');
  const { mode, goal, lengths } = known;
  const length = lengths?.[settings.m & 0xffff];
  if (stream.length > 4 * MAX_CODE_LENGTH) throw new ImportError('codeTooLong');
  const actions = actionsIn(bytesOf(stream));
  const ms = actions.at(-1)?.time ?? 0;
  if (ms > MAX_ROUND_FRAMES * FRAME_MS) throw new ImportError('tooLong');
  const game: JstrisGame = {
    seed: settings.seed,
    mode,
    actions,
    softDropId: settings.softDropId,
    ms: settings.gameEnd - settings.gameStart,
    target: length,
    dasMs: Math.round(Math.min(HANDLING_LIMITS.dasMs, Math.max(0, settings.das))),
  };
  let perfectClears = 0;
  const whole = new JstrisRerun(game, (event) => {
    if (event.type === 'locked' && event.perfect) perfectClears++;
  });
  whole.playTo(Infinity);
  const { pieces, lines, score } = whole.position;
  return {
    source: 'jstris',
    mode,
    goal,
    length,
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
          lineGoal: mode === 'sprint' ? length : undefined,
          score: mode === 'ultra' ? score : undefined,
          perfectClears: mode === 'perfectClears' ? perfectClears : undefined,
          handling: { dasMs: game.dasMs },
          start: (emit) => new JstrisRerun(game, emit),
        },
      ],
    ],
    fingerprint: JSON.stringify([settings.seed, settings.gameStart, actions.length]),
  };
}
