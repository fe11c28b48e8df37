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

export const CAUSES = ['spike', 'pressure', 'ownStack', 'mistake', 'misdrop', 'endedEarly'] as const;

/** Pieces count from 0 within the round. The figures are of its last climb, from half the well's height, or of the spike. */
export interface Defeat {
  readonly cause: (typeof CAUSES)[number];
  /** The piece that is blamed, if one is. */
  readonly piece: number | null;
  readonly from: number;
  readonly pieces: number;
  /** Garbage rows that rose, or that waited under the last piece. */
  readonly came: number;
  readonly sent: number;
  readonly cleared: number;
}

/**
 * A blunder is blamed only among so many last pieces, if the stack never fell by more rows than `fall` after it,
 * and if the better line would have left so many rows free.
 */
const BLAME = { pieces: 20, fall: 2, freeRows: 7 };
/** A row for every piece leaves no time to dig. It is looked for in so many last pieces, and is at least so many rows. */
const SPIKE = { pieces: 13, rows: 8 };
/** Fewer rows a piece than this are dug out by anyone whose own stack is sound. */
const TRICKLE = 0.3;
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
    if (verdict.grade !== 'blunder' || index < steps.length - BLAME.pieces) return false;
    const { before } = steps[index] as PlayedStep;
    const end = playLine(before, verdict.line).at(-1);
    if (!end || end.topsOut || end.after.board.length > before.rules.visibleRows - BLAME.freeRows) return false;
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
  const waiting = last.before.incoming + lateAttack(turns.at(-1) as Turn, rival);
  const since = (from: number): Omit<Defeat, 'cause'> => ({
    piece: null,
    from,
    pieces: steps.length - from,
    came: sumOf(steps.slice(from + 1), ({ risen }) => risen ?? 0) + waiting,
    sent: sumOf(steps.slice(from), ({ lock }) => lock.attack),
    cleared: sumOf(steps.slice(from), ({ lock }) => lock.lines),
  });
  const lastLow = steps.findLastIndex(({ before }) => before.board.length <= rows / 2);
  const climb = since(Math.max(0, lastLow));
  if (!last.topsOut && last.before.board.length + waiting < rows - LAST_ROWS) return { ...climb, cause: 'endedEarly' };

  const ownRows = last.before.board.filter((row) => !row.includes('X')).length;
  const isOwn = ownRows >= climb.came || climb.came < TRICKLE * climb.pieces;
  const burst = since(Math.max(climb.from, steps.length - SPIKE.pieces));
  if (!isOwn && burst.came >= Math.max(SPIKE.rows, burst.pieces)) return { ...burst, cause: 'spike' };
  const piece = blamedIn(record, round, verdicts);
  if (piece !== undefined) return { ...climb, cause: verdicts[piece]?.isMisdrop ? 'misdrop' : 'mistake', piece };
  return { ...climb, cause: isOwn ? 'ownStack' : 'pressure' };
}
