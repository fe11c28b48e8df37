// The rival's real attacks in one round, for any line that is played from it to meet.
import { sumOf } from '../sum';
import type { Lock } from './events';
import { type Exchange, exchangeGarbage, type Garbage, rowsIn, type Target, takeRows } from './garbage';
import { type Phase, ROUND_START } from './phase';

/** Times are the round's. */
export interface RivalAttack extends Garbage {
  /** What the player sends after this crosses it in flight, until it arrives. */
  readonly sentAt: number;
  readonly arrivesAt: number;
  readonly readyAt: number;
  readonly hole: number;
}

export interface Barrage {
  /** In the order of their arrival, and before any row was cancelled or crossed. */
  readonly attacks: readonly RivalAttack[];
  /** When the player locked each piece, and the median time of one. */
  readonly lockTimes: readonly number[];
  readonly paceMs: number;
  readonly endsAt: number;
}

/** The clock of a round that nobody played: the median time of a piece in League. */
const USUAL_PACE_MS = 650;

/** A line has no clock of its own, so its pieces lock when the player's did, and any later ones at their pace. */
export function lockTimeIn(barrage: Barrage | undefined, { ms, pieces }: Phase = ROUND_START): number {
  return barrage?.lockTimes[pieces] ?? ms + (barrage?.paceMs ?? USUAL_PACE_MS);
}

/** What is left of the attacks, the next first. Rows are always spent from the front. */
export function attacksLeft({ attacks }: Barrage, { spent }: Phase = ROUND_START): RivalAttack[] {
  return takeRows(attacks, spent)[1];
}

export function waitingAt(barrage: Barrage, phase: Phase | undefined, ms: number): Garbage[] {
  return attacksLeft(barrage, phase).filter(({ arrivesAt }) => arrivesAt <= ms);
}

/** The rows that arrived after one time and by another, before any was cancelled or crossed. */
export function rowsBetween({ attacks }: Barrage, after: number, until: number): number {
  return rowsIn(attacks.filter(({ arrivesAt }) => arrivesAt > after && arrivesAt <= until));
}

/** A lock at the time of the well's phase. A well without one has left the round. */
export function meetBarrage(well: Target, lock: Lock, barrage: Barrage): Exchange {
  if (!well.phase) return exchangeGarbage(well, lock);
  const now = well.phase.ms;
  well.garbage = waitingAt(barrage, well.phase, now);
  const exchange = exchangeGarbage(well, lock, { now });
  const inFlight = rowsIn(attacksLeft(barrage, well.phase).filter(({ sentAt }) => sentAt < now));
  const crossed = Math.min(inFlight, sumOf(exchange.sent, Number));
  well.phase = { ...well.phase, spent: well.phase.spent + crossed };
  return { ...exchange, cancelled: exchange.cancelled + crossed };
}

/** The first piece from now on during which anything arrives: how many come before it, and all the rows of that time. */
export function nextAttackIn(barrage: Barrage, phase: Phase): { rows: number; pieces: number } | undefined {
  const coming = attacksLeft(barrage, phase).filter(({ arrivesAt }) => arrivesAt > phase.ms);
  const [first] = coming;
  if (!first) return undefined;
  const during = barrage.lockTimes.findIndex((time) => time >= first.arrivesAt);
  const until = barrage.lockTimes[during] ?? Infinity;
  const pieces = (during < 0 ? barrage.lockTimes.length : during) - phase.pieces;
  return { rows: rowsIn(coming.filter(({ arrivesAt }) => arrivesAt <= until)), pieces: Math.max(0, pieces) };
}
