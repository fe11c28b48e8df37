import { SEALED_LETTER } from '../../engine/board';
import { playLine } from '../../engine/play';
import type { MissedChance } from '../../records/drills';
import { type GameRecord, spanOf } from '../game-record';
import { isFault } from '../verdict';
import type { Defeat } from './defeat';
import { accuracyOf, faultsOnly, type Graded } from './faults';
import { habitsIn, isRace } from './habits';
import type { ReviewSummary } from './summary-format';
import { topicOfFault } from './topics';

export function counted(names: readonly (string | undefined)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) if (name) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** `defeats` is by round. */
export function summaryOf(
  record: GameRecord,
  verdicts: readonly Graded[],
  defeats: readonly (Defeat | undefined)[],
): ReviewSummary {
  const rounds = record.rounds.map((turns, round) => {
    const faults = faultsOnly(turns, verdicts.slice(...spanOf(record, round)));
    return {
      pieces: turns.length,
      faults: counted(faults.map((fault) => fault && topicOfFault(fault))),
      defeat: defeats[round]?.cause,
    };
  });
  const seconds = isRace(record)
    ? Object.fromEntries(habitsIn(record, verdicts).map(({ topic, cost }) => [topic, cost]))
    : undefined;
  return { accuracy: accuracyOf(record.turns.length, verdicts), seconds, rounds };
}

const CHANCES_A_GAME = 3;

/** The T-spins and perfect clears that were passed over, where no garbage was about to change the board. */
export function chancesIn({ turns }: GameRecord, verdicts: readonly Graded[]): MissedChance[] {
  const found = turns.flatMap(({ situation }, index): MissedChance[] => {
    const [verdict, { board, hold, queue, incoming }] = [verdicts[index], situation];
    if (!isFault(verdict) || verdict.rule !== 'chance' || incoming > 0 || board.join().includes(SEALED_LETTER))
      return [];
    const steps = playLine(situation, verdict.line);
    const end = steps.findIndex(({ lock }) => lock.perfect || (lock.spin === 'full' && lock.lines > 1));
    const theme = steps[end]?.lock.perfect ? 'perfect-clear' : 't-spin';
    const isQuad = verdict.reasons[0]?.type === 'missedClear';
    return end < 0 || isQuad ? [] : [{ theme, board, hold, queue, line: verdict.line.slice(0, end + 1) }];
  });
  return found.slice(0, CHANCES_A_GAME);
}
