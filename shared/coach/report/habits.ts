// What a game's faults come to, habit by habit.
import { durationOf } from '../../engine/turn';
import { sumOf } from '../../sum';
import type { GameRecord } from '../game-record';
import { isChance, type Verdict } from '../verdict';
import { type Graded, listedIn, RUINOUS_LOSS } from './highlights';
import { extraKeys, wasteIn } from './pace';
import { TOPICS, type Topic, topicOf } from './topics';

export interface Habit {
  readonly topic: Topic;
  /** Seconds in a race against the clock. Elsewhere it is value lost, in the unit of the grades. */
  readonly cost: number;
  readonly count: number;
  /** The piece that shows it most clearly. */
  readonly example: number;
}

/** A missed chance leaves the board as sound as it was. */
const CHANCE_SHARE = 0.4;

export const isRace = ({ turns: [first] }: GameRecord): boolean =>
  first?.situation.goal === 'sprint' && first.time !== undefined;

const greatest = (indices: readonly number[], amount: (index: number) => number): number =>
  indices.reduce((most, index) => (amount(index) > amount(most) ? index : most), indices[0] ?? 0);

function boardHabits(record: GameRecord, verdicts: readonly Graded[]): Habit[] {
  const at = (index: number): Verdict => verdicts[index] as Verdict;
  const costAt = (index: number): number =>
    Math.min(at(index).loss, RUINOUS_LOSS) * (isChance(at(index).reasons[0]) ? CHANCE_SHARE : 1);
  // A fault is clearest where the piece itself shows it, on a stack that is still low.
  const clarityAt = (index: number): number =>
    costAt(index) - (at(index).marks[0]?.step ?? 0) - (record.steps[index]?.before.board.length ?? 0) / 10;
  const listed = listedIn(record, verdicts);
  return TOPICS.map((topic) => {
    const own = listed.filter((index) => topicOf(at(index).reasons[0]?.type) === topic);
    return { topic, count: own.length, cost: sumOf(own, costAt), example: greatest(own, clarityAt) };
  });
}

/** In a race, the faults on the board share the time of the extra pieces. */
function raceHabits({ turns, steps }: GameRecord, verdicts: readonly Graded[], onBoard: readonly Habit[]): Habit[] {
  const { pauses, keys, pieces } = wasteIn(turns, steps);
  const lost = sumOf(onBoard, ({ cost }) => cost);
  const most = (amounts: readonly number[]): number => greatest([...amounts.keys()], (at) => amounts[at] as number);
  const keysOfSound = turns.map((turn, index) => (verdicts[index]?.reasons.length ? 0 : extraKeys(turn)));
  return [
    ...onBoard.map((habit) => ({ ...habit, cost: habit.cost && ((pieces.ms / 1000) * habit.cost) / lost })),
    { topic: 'finesse', cost: keys.ms / 1000, count: keys.count, example: most(keysOfSound) },
    { topic: 'pauses', cost: pauses.ms / 1000, count: pauses.count, example: most(turns.map(durationOf)) },
  ];
}

/** The costliest first. */
export function habitsIn(record: GameRecord, verdicts: readonly Graded[]): Habit[] {
  const onBoard = boardHabits(record, verdicts);
  return (isRace(record) ? raceHabits(record, verdicts, onBoard) : onBoard)
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
}
