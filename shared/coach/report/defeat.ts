// Why a round against someone else was lost, in what can be counted.
import { playLine } from '../../engine/play';
import type { Turn } from '../../engine/turn';
import { sumOf } from '../../sum';
import { type GameRecord, type PlayedStep, spanOf } from '../game-record';
import type { Verdict } from '../verdict';
import { aftermathOf } from './aftermath';
import { type Graded, worstOf } from './faults';

/** One player's side of a round. */
export interface Bout {
  readonly turns: readonly Turn[];
  readonly steps: readonly PlayedStep[];
}

/** Pieces count from 0 within the round. The figures are of its last climb, from half the well's height. */
export interface Defeat {
  readonly cause: 'mistake' | 'misdrop' | 'spike' | 'pressure' | 'ownStack' | 'endedEarly';
  /** The piece that is blamed, if one is. */
  readonly piece: number | null;
  readonly from: number;
  readonly pieces: number;
  /** Garbage rows that rose, or that waited under the last piece. */
  readonly came: number;
  readonly sent: number;
  readonly cleared: number;
}

/** A mistake is blamed only among so many last pieces, and if the stack never fell by more rows than this after it. */
const BLAME = { pieces: 20, fall: 2 };
/** So many rows within so few pieces leave no time to dig. */
const SPIKE = { rows: 8, pieces: 10 };
/** With more free rows than this, nothing on the board ended the round. */
const LAST_ROWS = 5;

export function boutOf(record: GameRecord, round: number): Bout {
  const span = spanOf(record, round);
  return { turns: record.turns.slice(...span), steps: record.steps.slice(...span) };
}

/** The most rows by which the stack came down from any height that it had reached. */
function fallIn(steps: readonly PlayedStep[]): number {
  let [peak, fall] = [0, 0];
  for (const { before } of steps) {
    peak = Math.max(peak, before.board.length);
    fall = Math.max(fall, peak - before.board.length);
  }
  return fall;
}

function blamedIn(record: GameRecord, round: number, verdicts: readonly Graded[]): number | undefined {
  const { turns, steps } = boutOf(record, round);
  const [start] = spanOf(record, round);
  const isToBlame = (index: number): boolean => {
    const verdict = verdicts[index] as Verdict;
    if (verdict.rule !== 'harm' || index < steps.length - BLAME.pieces) return false;
    const { before } = steps[index] as PlayedStep;
    if (playLine(before, verdict.line).some(({ topsOut }) => topsOut)) return false;
    return fallIn(steps.slice(index)) <= BLAME.fall && !aftermathOf(record, start + index, verdict)?.fate;
  };
  return worstOf(turns, verdicts)
    .sort((a, b) => a - b)
    .find(isToBlame);
}

/** What the rival sent while the last piece was in play, which its turn does not show. */
function lateAttack({ time }: Turn, { turns, steps }: Bout): number {
  const isLate = (at = -1): boolean => time !== undefined && at >= time.beganAt && at <= time.lockedAt;
  return sumOf([...steps.entries()], ([index, { lock }]) => (isLate(turns[index]?.time?.lockedAt) ? lock.attack : 0));
}

/** `verdicts` are of the loser's pieces in that round. */
export function defeatIn(
  record: GameRecord,
  round: number,
  rival: Bout,
  verdicts: readonly Graded[],
): Defeat | undefined {
  const { turns, steps } = boutOf(record, round);
  const last = steps.at(-1);
  if (!last) return undefined;
  const rows = last.before.rules.visibleRows;
  const from = Math.max(
    0,
    steps.findLastIndex(({ before }) => before.board.length <= rows / 2),
  );
  const climb = steps.slice(from);
  const waiting = last.before.incoming + lateAttack(turns.at(-1) as Turn, rival);
  const came = sumOf(climb.slice(1), ({ risen }) => risen ?? 0) + waiting;
  const sent = sumOf(climb, ({ lock }) => lock.attack);
  const figures = { from, pieces: climb.length, came, sent, cleared: sumOf(climb, ({ lock }) => lock.lines) };
  if (!last.topsOut && last.before.board.length + waiting < rows - LAST_ROWS)
    return { ...figures, cause: 'endedEarly', piece: null };

  const piece = blamedIn(record, round, verdicts);
  if (piece !== undefined) return { ...figures, cause: verdicts[piece]?.isMisdrop ? 'misdrop' : 'mistake', piece };
  const growth = last.before.board.length + waiting - (climb[0] as PlayedStep).before.board.length;
  if (2 * came < growth) return { ...figures, cause: 'ownStack', piece: null };
  return { ...figures, cause: came >= SPIKE.rows && climb.length <= SPIKE.pieces ? 'spike' : 'pressure', piece: null };
}
