import type { Barrage, RivalAttack } from './barrage';
import type { FinesseKey } from './finesse';
import type { Keystroke } from './keys';
import type { Placement } from './piece';
import type { Situation } from './situation';
/** One piece of a game: what the player saw as it came, and where it went. Every source of games gives these. */
export interface Turn {
  readonly situation: Situation;
  readonly played: Placement;
  /** On the game's clock, if it has one. */
  readonly time?: { readonly beganAt: number; readonly lockedAt: number };
  /** The presses that steered it. */
  readonly presses?: number;
  /** All the presses of the game up to its lock, drops and holds too. */
  readonly keysSoFar?: number;
  /** If the player used more presses than the fewest: theirs, and the fewest. */
  readonly steering?: readonly Keystroke[];
  readonly shorterKeys?: readonly FinesseKey[] | null;
}

/** A game is a list of rounds, and a round is a list of turns. */
export type Rounds = readonly (readonly Turn[])[];

export const durationOf = ({ time }: Turn): number => (time ? time.lockedAt - Math.max(0, time.beganAt) : 0);

export function usualDuration(turns: readonly Turn[]): number {
  return turns.map(durationOf).sort((a, b) => a - b)[turns.length >> 1] ?? 0;
}

/** The attacks on a player, with the times of their own pieces. */
export function barrageOf(turns: readonly Turn[], attacks: readonly RivalAttack[], endsAt: number): Barrage {
  const startsAt = turns[0]?.time?.beganAt ?? 0;
  const lockTimes = turns.map(({ time }) => (time?.lockedAt ?? 0) - startsAt);
  return { attacks, lockTimes, paceMs: Math.max(1, usualDuration(turns)), endsAt };
}
