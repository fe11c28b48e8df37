import { SEALED_LETTER } from '../../engine/board';
import { playLine } from '../../engine/play';
import { durationOf } from '../../engine/turn';
import type { MissedChance } from '../../records/drills';
import { sumOf } from '../../sum';
import type { GameRecord } from '../game-record';
import { isFault } from '../verdict';
import { accuracyOf, type Graded } from './faults';
import { habitsIn } from './habits';
import { fingeringOf } from './pace';
import type { ReviewSummary } from './summary-format';
import { TOPICS, type Topic } from './topics';

export function counted(names: readonly (string | undefined)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) if (name) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export function summaryOf(record: GameRecord, verdicts: readonly Graded[]): ReviewSummary {
  const { turns, steps } = record;
  const onGarbage = steps.filter(({ before }) => before.board.at(-1)?.includes('X'));
  const attacks = turns[0]?.situation.goal === 'attack';
  return {
    accuracy: accuracyOf(turns.length, verdicts),
    piecesPerSecond: (1000 * turns.length) / Math.max(1, sumOf(turns, durationOf)),
    attackPerPiece: attacks ? sumOf(steps, ({ lock }) => lock.attack) / steps.length : undefined,
    dugPerPiece: onGarbage.length > 0 ? sumOf(onGarbage, ({ lock }) => lock.garbageRows) / onGarbage.length : undefined,
    habits: Object.fromEntries(habitsIn(record, verdicts).map(({ topic, cost, count }) => [topic, { cost, count }])),
    misfingered: counted(turns.map(fingeringOf)),
  };
}

export const finesseFaultsIn = ({ misfingered }: ReviewSummary): number => sumOf(Object.values(misfingered), Number);

/** Over some games of one mode, the costliest first. */
export function costliestHabits(summaries: readonly ReviewSummary[]): { topic: Topic; cost: number; count: number }[] {
  return TOPICS.map((topic) => ({
    topic,
    cost: sumOf(summaries, ({ habits }) => habits?.[topic]?.cost ?? 0),
    count: sumOf(summaries, ({ habits }) => habits?.[topic]?.count ?? 0),
  }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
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
