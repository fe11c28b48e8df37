import type { Step } from '../engine/play';
import { play } from '../engine/play';
import { type Rounds, type Turn, usualDuration } from '../engine/turn';
import { sumOf } from '../sum';
import type { Work } from '../work';

/** What became of one piece. */
export interface PlayedStep extends Step {
  /** The garbage rows that had really risen since the piece before. Null where the board was replaced: a new round, an undo or an edit. */
  readonly risen: number | null;
  /** Whether it begins a round. */
  readonly isFirst: boolean;
}

/** A game's turns, played out. They are numbered straight through its rounds. */
export interface GameRecord {
  readonly rounds: Rounds;
  readonly turns: readonly Turn[];
  readonly steps: readonly PlayedStep[];
  /** The median time of a piece. */
  readonly usualMs: number;
}

const shapeOf = (board: readonly string[]): string => board.join().replace(/[A-Z]/g, 'X');

/** Before any garbage rises. */
export const boardLeftBy = ({ after, rose }: Step): string[] => after.board.slice(0, after.board.length - rose);

function risenSince(step: Step, board: readonly string[]): number | null {
  const left = boardLeftBy(step);
  const isGarbage = board.slice(left.length).every((row) => /^[X.]+$/.test(row));
  return isGarbage && shapeOf(board.slice(0, left.length)) === shapeOf(left) ? board.length - left.length : null;
}

export function* recordOf(rounds: Rounds): Work<GameRecord> {
  const steps: PlayedStep[] = [];
  for (const round of rounds) {
    for (const [index, { situation, played }] of round.entries()) {
      const last = index > 0 ? steps.at(-1) : undefined;
      steps.push({
        ...play(situation, played),
        risen: last ? risenSince(last, situation.board) : null,
        isFirst: !last,
      });
      yield;
    }
  }
  const turns = rounds.flat();
  return { rounds, turns, steps, usualMs: usualDuration(turns) };
}

/** The number of a round's first piece, and of the one after its last. */
export function spanOf({ rounds }: GameRecord, round: number): [from: number, to: number] {
  const from = sumOf(rounds.slice(0, round), ({ length }) => length);
  return [from, from + (rounds[round]?.length ?? 0)];
}

export function roundOf(record: GameRecord, index: number): number {
  return record.rounds.findIndex((_, round) => index < spanOf(record, round)[1]);
}
