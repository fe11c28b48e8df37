// What a game's faults come to, habit by habit.
import { durationOf } from '../../engine/turn';
import type { GameRecord } from '../game-record';
import type { Verdict } from '../verdict';
import { type Graded, listedIn } from './faults';
import { extraKeys, wasteIn } from './pace';
import { TOPICS, type Topic, topicOfFault } from './topics';

export interface Habit {
  readonly topic: Topic;
  /** Seconds in a race against the clock, and elsewhere its count. */
  readonly cost: number;
  readonly count: number;
  /** The piece that shows it most clearly. */
  readonly example: number;
}

export const isRace = ({ turns: [first] }: GameRecord): boolean =>
  first?.situation.goal === 'sprint' && first.time !== undefined;

const greatest = (indices: readonly number[], amount: (index: number) => number): number =>
  indices.reduce((most, index) => (amount(index) > amount(most) ? index : most), indices[0] ?? 0);

function boardHabits(record: GameRecord, verdicts: readonly Graded[]): Habit[] {
  const at = (index: number): Verdict => verdicts[index] as Verdict;
  // A fault is clearest where it is grave, on a stack that is still low.
  const clarityAt = (index: number): number =>
    Math.min(3, at(index).loss) - (record.steps[index]?.before.board.length ?? 0) / 5;
  const listed = listedIn(record, verdicts);
  return TOPICS.map((topic) => {
    const own = listed.filter((index) => topicOfFault(at(index)) === topic);
    return { topic, count: own.length, cost: own.length, example: greatest(own, clarityAt) };
  });
}

/** The three rows of the race's own table. The last piece shows those that were left in the well. */
function raceHabits({ turns, steps }: GameRecord, verdicts: readonly Graded[]): Habit[] {
  const { pauses, keys, pieces } = wasteIn(turns, steps);
  const most = (amounts: readonly number[]): number => greatest([...amounts.keys()], (at) => amounts[at] as number);
  const keysOfSound = turns.map((turn, index) => (verdicts[index]?.rule === 'harm' ? 0 : extraKeys(turn)));
  return [
    { topic: 'pieces', cost: pieces.ms / 1000, count: pieces.count, example: turns.length - 1 },
    { topic: 'finesse', cost: keys.ms / 1000, count: keys.count, example: most(keysOfSound) },
    { topic: 'pauses', cost: pauses.ms / 1000, count: pauses.count, example: most(turns.map(durationOf)) },
  ];
}

/** The costliest first. */
export function habitsIn(record: GameRecord, verdicts: readonly Graded[]): Habit[] {
  return (isRace(record) ? raceHabits(record, verdicts) : boardHabits(record, verdicts))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
}
