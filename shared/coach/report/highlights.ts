// The pieces of a round that are worth a look: its faults, and its best moments.
import type { Step } from '../../engine/play';
import type { Turn } from '../../engine/turn';
import { type GameRecord, spanOf } from '../game-record';
import type { Verdict } from '../verdict';
import { isAtLeast, isChance } from '../verdict';

const BEST_LISTED = 5;
/** Losses beyond this count as equal, so that the earlier of two ruinous pieces leads. */
export const RUINOUS_LOSS = 3;
/** Faults with no more pieces than this between them are one run. */
const RUN_GAP = 1;
const LONG_COMBO = 5;
/** A bag, and a piece more. */
const CLEAN_PIECES = 8;

export type Graded = Verdict | undefined;

/** Something that went well, over the pieces `from` to `at`. */
export interface BestMoment {
  readonly type: 'perfectClear' | 'spin' | 'combo' | 'clear' | 'clean';
  readonly from: number;
  readonly at: number;
  /** The lines of a spin or a clear, the clears of a combo, or the pieces of a clean stretch. */
  readonly size: number;
  readonly merit: number;
}

/** A piece dropped just as it came, as by someone who has given up. */
function isUnsteered({ situation, played: { piece } }: Turn): boolean {
  const [x] = situation.rules.pieces[piece.kind].spawn;
  return piece.rotation === 0 && piece.x === x && piece.kind === situation.queue[0];
}

/** The faults to learn from, worst first. Of a run of mistakes only the first is listed, since the rest came of it. */
export function worstOf(turns: readonly Turn[], verdicts: readonly Graded[]): number[] {
  const mistakes: number[] = [];
  const slips: { index: number; steered: number }[] = [];
  // Distances count only pieces that were steered and were no mistake.
  let steered = 0;
  const last = { mistake: -Infinity, fault: -Infinity };
  for (const [index, turn] of turns.entries()) {
    const verdict = verdicts[index];
    const grade = !verdict || verdict.isAdvanced ? 'best' : verdict.grade;
    const isMistake = isAtLeast(grade, 'mistake');
    const beginsRun = steered - last[isMistake ? 'mistake' : 'fault'] > RUN_GAP;
    if (!isMistake && !isUnsteered(turn)) steered++;
    if (isMistake) {
      if (beginsRun) mistakes.push(index);
      while (steered - (slips.at(-1)?.steered ?? -Infinity) <= RUN_GAP) slips.pop();
      last.mistake = steered;
    } else if (grade === 'inaccuracy' && beginsRun) {
      slips.push({ index, steered });
    }
    if (isAtLeast(grade, 'inaccuracy')) last.fault = steered;
  }
  const weightAt = (index: number): number =>
    Math.min(verdicts[index]?.loss ?? 0, RUINOUS_LOSS) - Number(isChance(verdicts[index]?.reasons[0]));
  return [...mistakes, ...slips.map(({ index }) => index)].sort((a, b) => weightAt(b) - weightAt(a));
}

/** The faults of every round. */
export function listedIn(record: GameRecord, verdicts: readonly Graded[]): number[] {
  return record.rounds.flatMap((turns, round) => {
    const [from, to] = spanOf(record, round);
    return worstOf(turns, verdicts.slice(from, to)).map((index) => from + index);
  });
}

/** The clears that earned most. A player who has few big ones gets their longest stretches without a fault, and their small clears. */
export function bestOf(steps: readonly Step[], verdicts: readonly Graded[]): BestMoment[] {
  const found: BestMoment[] = [];
  let [lastClear, cleanFrom] = [-1, 0];
  for (const [at, { lock }] of steps.entries()) {
    const { lines, combo, spin, perfect, attack } = lock;
    if (lines > 0) {
      const isCombo = !perfect && combo + 1 >= LONG_COMBO && !steps[at + 1]?.lock.lines;
      const type = perfect ? 'perfectClear' : isCombo ? 'combo' : spin === 'full' ? 'spin' : 'clear';
      const isBig = type !== 'clear' || lines === 4;
      const merit = isBig ? 100 + attack + (isCombo ? combo : 0) : 4 * lines;
      found.push({
        type,
        at,
        merit,
        ...(isCombo ? { from: at - combo, size: combo + 1 } : { from: lastClear + 1, size: lines }),
      });
      lastClear = at;
    }
    const isClean = (verdict: Graded): boolean =>
      verdict !== undefined && (verdict.isAdvanced || verdict.reasons.every(isChance));
    if (!isClean(verdicts[at])) cleanFrom = at + 1;
    const size = at + 1 - cleanFrom;
    if (size >= CLEAN_PIECES && !isClean(verdicts[at + 1]))
      found.push({ type: 'clean', from: cleanFrom, at, size, merit: Math.min(99, size) });
  }
  return found.sort((a, b) => b.merit - a.merit).slice(0, BEST_LISTED);
}
