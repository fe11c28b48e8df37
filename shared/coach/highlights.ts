import type { Turn } from '../engine/turn';
import type { Payoff } from './setups';
import { isAtLeast, type Verdict } from './verdict';

const LISTED = 5;
/** Losses beyond this count as equal, so that the earlier of two ruinous pieces leads. */
const RUINOUS_LOSS = 3;
/** Faults with no more pieces than this between them are one run. */
const RUN_GAP = 1;

type Graded = Pick<Verdict, 'grade' | 'loss'> | undefined;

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
    const grade = verdicts[index]?.grade ?? 'best';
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
  const lossAt = (index: number): number => Math.min(verdicts[index]?.loss ?? 0, RUINOUS_LOSS);
  return [...mistakes, ...slips.map(({ index }) => index)].sort((a, b) => lossAt(b) - lossAt(a)).slice(0, LISTED);
}

/** The payoffs that earned most, and of equal ones the earlier. */
export function bestOf(payoffs: readonly Payoff[]): Payoff[] {
  const ranked = payoffs.toSorted((a, b) => b.attack - a.attack);
  const top = ranked.slice(0, 2 * LISTED);
  return top.filter((payoff) => top.find(({ at }) => at === payoff.at) === payoff).slice(0, LISTED);
}
