import type { Placement } from '../engine/piece';
import { bottomRow, shifted } from '../engine/piece';
import type { Step } from '../engine/play';
import { play } from '../engine/play';
import type { Situation, Skills } from '../engine/situation';
import type { Rounds, Turn } from '../engine/turn';
import { sumOf } from '../sum';
import type { Work } from '../work';
import type { Continuation } from './continuation';

/** What became of one piece. */
export interface PlayedStep extends Step {
  /** The garbage rows that had really risen since the piece before. Null where the board was replaced: a new round, an undo or an edit. */
  readonly risen: number | null;
}

/** A game's turns, played out. They are numbered straight through its rounds. */
export interface GameRecord {
  readonly rounds: Rounds;
  readonly turns: readonly Turn[];
  readonly steps: readonly PlayedStep[];
}

/** Four bags. Few set-ups stand longer. */
export const CONTINUATION_PIECES = 28;
/** How far around a piece the player's clears show what they were stacking for. */
const STYLE_REACH = 21;
/** In Sprint, this many rows that only wait for an I show it too. */
const READY_ROWS = 3;

const shapeOf = (board: readonly string[]): string => board.join().replace(/[A-Z]/g, 'X');

function risenSince({ after, rose }: Step, board: readonly string[]): number | null {
  const left = after.board.slice(0, after.board.length - rose);
  const isGarbage = board.slice(left.length).every((row) => /^[X.]+$/.test(row));
  return isGarbage && shapeOf(board.slice(0, left.length)) === shapeOf(left) ? board.length - left.length : null;
}

export function* recordOf(rounds: Rounds): Work<GameRecord> {
  const steps: PlayedStep[] = [];
  for (const round of rounds) {
    for (const [index, { situation, played }] of round.entries()) {
      const last = index > 0 ? steps.at(-1) : undefined;
      steps.push({ ...play(situation, played), risen: last ? risenSince(last, situation.board) : null });
      yield;
    }
  }
  return { rounds, turns: rounds.flat(), steps };
}

/** The number of a round's first piece, and of the one after its last. */
export function spanOf({ rounds }: GameRecord, round: number): [from: number, to: number] {
  const from = sumOf(rounds.slice(0, round), ({ length }) => length);
  return [from, from + (rounds[round]?.length ?? 0)];
}

export function roundOf(record: GameRecord, index: number): number {
  return record.rounds.findIndex((_, round) => index < spanOf(record, round)[1]);
}

/** It ends where a piece reaches into garbage that has risen since, which the first piece could not know. */
function continuationAt({ steps }: GameRecord, index: number): Continuation {
  const placements: Placement[] = [];
  let last = steps[index] as PlayedStep;
  let [queue, lift] = [last.before.queue, 0];
  for (const step of steps.slice(index + 1, index + CONTINUATION_PIECES)) {
    const { before, placement, risen } = step;
    if (risen === null || !before.queue.startsWith(last.after.queue) || before.hold !== last.after.hold) break;
    lift += risen;
    if (bottomRow(before.rules, placement.piece) < lift) break;
    placements.push({ ...placement, piece: shifted(placement.piece, 0, -lift) });
    queue += before.queue.slice(last.after.queue.length);
    last = step;
  }
  return { placements, queue };
}

/** In Sprint, quads nearby or rows that wait for one show it. Elsewhere, a player who makes no T-spins is taken to want none. */
function stacksForQuads({ steps }: GameRecord, index: number): boolean {
  const { goal, board } = (steps[index] as Step).before;
  const around = steps.slice(Math.max(0, index - STYLE_REACH), index + STYLE_REACH).map(({ lock }) => lock);
  if (goal === 'attack' || goal === 'score') return !around.some(({ lines, spin }) => lines > 0 && spin === 'full');
  const gaps = new Set(board.slice(-READY_ROWS).map((row) => row.replace(/[^.]/g, 'X')));
  const isReady = board.length >= READY_ROWS && gaps.size === 1 && [...gaps].join().split('.').length === 2;
  return goal === 'sprint' && (isReady || around.some(({ lines }) => lines === 4));
}

/** What `judge` is to be asked about a piece. */
export function questionAt(
  record: GameRecord,
  index: number,
  skills?: Skills,
): [situation: Situation, played: Placement, continuation: Continuation] {
  const { situation, played } = record.turns[index] as Turn;
  return [
    { ...situation, stacksForQuads: stacksForQuads(record, index), skills },
    played,
    continuationAt(record, index),
  ];
}
