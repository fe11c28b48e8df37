// The faults of a game: which of them are counted.
import type { Turn } from '../../engine/turn';
import { isUnsteered } from '../facts/misdrop';
import { type GameRecord, spanOf } from '../game-record';
import { profileIn } from '../profile';
import { isFault, type Verdict } from '../verdict';

export type Graded = Verdict | undefined;

/** Mistakes with no more steered pieces than this between them are one run. */
const RUN_GAP = 1;
/** With no more free rows than this, over so many holes of the player's own, no placement decides anything. */
const HOPELESS = { freeRows: 5, holes: 8 };

export function isHopeless({ situation: { rules, board } }: Pick<Turn, 'situation'>): boolean {
  if (board.length < rules.visibleRows - HOPELESS.freeRows) return false;
  const own = profileIn({ rules, board }).holeCells.filter(([, y]) => !board.at(-1 - y)?.includes('X'));
  return own.length >= HOPELESS.holes;
}

/** The faults of one round, worst first. Of a run of mistakes only the first is listed, since the rest came of it. */
export function worstOf(turns: readonly Turn[], verdicts: readonly Graded[]): number[] {
  const listed: number[] = [];
  let sinceMistake = Infinity;
  for (const [index, turn] of turns.entries()) {
    const verdict = verdicts[index];
    const isHarm = isFault(verdict) && verdict.rule === 'harm';
    if (isFault(verdict) && sinceMistake > RUN_GAP && !isHopeless(turn)) listed.push(index);
    // Whoever has given up drops pieces as they come, and some of those happen to fit.
    sinceMistake = isHarm ? 0 : sinceMistake + Number(!isUnsteered(turn));
  }
  const severityAt = (index: number): number => Math.min(3, verdicts[index]?.loss ?? 0);
  return listed.sort((a, b) => severityAt(b) - severityAt(a));
}

/** The verdicts of a round, with gaps for all that are not listed. */
export function faultsOnly(turns: readonly Turn[], verdicts: readonly Graded[]): Graded[] {
  const listed = new Set(worstOf(turns, verdicts));
  return verdicts.map((verdict, index) => (listed.has(index) ? verdict : undefined));
}

/** The faults of every round. */
export function listedIn(record: GameRecord, verdicts: readonly Graded[]): number[] {
  return record.rounds.flatMap((turns, round) => {
    const [from, to] = spanOf(record, round);
    return worstOf(turns, verdicts.slice(from, to)).map((index) => from + index);
  });
}

/** The percentage of so many pieces that neither did harm nor missed a chance. It is the same at every level of advice. */
export function accuracyOf(pieces: number, verdicts: readonly Graded[]): number {
  const faults = verdicts.filter((verdict) => verdict?.rule === 'harm' || verdict?.rule === 'chance');
  return 100 * (1 - faults.length / Math.max(1, pieces));
}
