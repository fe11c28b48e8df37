import type { Step } from '../engine/play';
import type { Turn } from '../engine/turn';
import type { Game, Listener, Seat } from '../modes/mode';

/** One lock. */
export interface LockMark {
  readonly time: number;
  readonly height: number;
  readonly lines: number;
}

/** What the viewer can play: one of our replays, or a round from another game. */
export interface Reel {
  readonly end: number;
  readonly marksBySeat: readonly (readonly LockMark[])[];
  /** When each round after the first begins. */
  readonly rounds: readonly number[];
  /** The game as it stood at `time`, ready to play on. */
  seek(time: number): { readonly game: Game; playTo(time: number, listen: Listener): void };
}

/** The time at which the piece after, or the piece before, the one at `time` begins. */
export function stepTime({ marksBySeat, end }: Reel, time: number, direction: 1 | -1, seat: Seat): number {
  const marks = marksBySeat[seat] ?? [];
  if (direction === 1) return marks.find((mark) => mark.time > time)?.time ?? end;
  return marks.findLast((mark) => mark.time < time)?.time ?? 0;
}

/** Pieces without a clock are spread evenly, by their `index`. */
export function markOf({ time }: Turn, { after, rose, lock }: Step, index: number): LockMark {
  return { time: time?.lockedAt ?? index + 1, height: after.board.length - rose, lines: lock.lines };
}

/** One seat's way through a game, or through a part of it. */
export interface StackChart extends Pick<Reel, 'end' | 'rounds'> {
  readonly start: number;
  readonly marks: readonly LockMark[];
}
