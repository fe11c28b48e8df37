// Why a round against someone else was lost.
import { parseBoard } from '../../engine/board';
import { bottomRow, dropped, fits, shifted } from '../../engine/piece';
import { play, type Step } from '../../engine/play';
import { durationOf, type Turn } from '../../engine/turn';
import { sumOf } from '../../sum';
import { coveredBy } from '../continuation';
import { type GameRecord, type PlayedStep, spanOf } from '../game-record';
import { isAtLeast } from '../verdict';
import type { Graded } from './highlights';
import { usualDuration } from './pace';
import { topicOf } from './topics';

/** One player's side of a round. */
export interface Bout {
  readonly turns: readonly Turn[];
  readonly steps: readonly PlayedStep[];
}

/** `at` is the piece where it turned, counted from 0 within the round. */
export type Defeat = { readonly at: number } & (
  | { readonly cause: 'misdrop' | 'coveredHole' | 'ownStack' | 'endedEarly' }
  /** Pieces a second, or rows of attack, over the last `ms` of the round. */
  | { readonly cause: 'outpaced' | 'outAttacked'; readonly own: number; readonly rival: number; readonly ms: number }
);

/** What lost the round may have been played up to a bag before the stack began its last climb. */
const LEAD_UP = 7;
/** With fewer free rows than this, the round was as good as lost whatever was played. */
const LAST_ROWS = 4;
/** Less attack than this does not decide a round. */
const PRESSURE = 4;
/** An attack this recent may not have shown beside the well yet. */
const ON_ITS_WAY_MS = 500;

export function boutOf(record: GameRecord, round: number): Bout {
  const span = spanOf(record, round);
  return { turns: record.turns.slice(...span), steps: record.steps.slice(...span) };
}

const stepsSince = ({ turns, steps }: Bout, time: number): Step[] =>
  steps.filter((_, index) => (turns[index]?.time?.lockedAt ?? 0) >= time);
const attackOf = (steps: readonly Step[]): number => sumOf(steps, ({ lock }) => lock.attack);
const dangerAt = ({ before }: Step): number => before.board.length + before.incoming;

/** Dropped one column to the side, it would have covered nothing. */
function isOneColumnOff({ before, placement }: Step): boolean {
  const board = parseBoard(before.rules, before.board);
  return [-1, 1].some((by) => {
    const beside = shifted(placement.piece, by, before.board.length - bottomRow(before.rules, placement.piece));
    if (!fits(before.rules, board, beside)) return false;
    return coveredBy(play(before, { piece: dropped(before.rules, board, beside), spin: 'none' })).length === 0;
  });
}

/** `verdicts` are of the loser's pieces in that round. */
export function defeatIn({ turns, steps }: Bout, rival: Bout, verdicts: readonly Graded[]): Defeat | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  const rows = last.before.rules.visibleRows;
  const climb = Math.min(steps.length - 1, steps.findLastIndex((step) => dangerAt(step) <= rows / 2) + 1);
  const from = Math.max(0, climb - LEAD_UP);
  const began = turns[from]?.time?.beganAt ?? 0;
  const theirs = stepsSince(rival, began);
  const own = steps.slice(from);
  const [sent, received] = [attackOf(own), attackOf(theirs)];
  const unseen = attackOf(stepsSince(rival, (turns.at(-1)?.time?.beganAt ?? 0) - ON_ITS_WAY_MS));
  if (dangerAt(last) + unseen <= rows / 2) return { cause: 'endedEarly', at: steps.length - 1 };

  const fault = steps.findIndex((step, index) => {
    const verdict = verdicts[index];
    if (index < from || !verdict || dangerAt(step) > rows - LAST_ROWS) return false;
    const [first] = verdict.reasons;
    return isAtLeast(verdict.grade, 'mistake') && (topicOf(first?.type) === 'holes' || first?.type === 'blocksDig');
  });
  // More attack than the well holds would have beaten a clean board too.
  if (fault >= 0 && received - sent < rows) {
    const isSlip =
      verdicts[fault]?.reasons[0]?.type === 'buries' &&
      durationOf(turns[fault] as Turn) <= 1.5 * usualDuration(turns) &&
      isOneColumnOff(steps[fault] as Step);
    return { cause: isSlip ? 'misdrop' : 'coveredHole', at: fault };
  }
  if (received < PRESSURE || received <= sent) return { cause: 'ownStack', at: climb };

  const ms = Math.max(1, ...[turns, rival.turns].map((some) => (some.at(-1)?.time?.lockedAt ?? 0) - began));
  // Attack is pieces times attack a piece, and the greater of the two leads names the cause.
  const pace = theirs.length / own.length;
  return pace * pace > received / Math.max(1, sent)
    ? { cause: 'outpaced', at: climb, own: (1000 * own.length) / ms, rival: (1000 * theirs.length) / ms, ms }
    : { cause: 'outAttacked', at: climb, own: sent, rival: received, ms };
}
