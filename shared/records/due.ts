// When each mistake comes back. Days are the player's own.
import type { Drill, Drills } from './drills';
import { gameOfDrill, positionKeyOf } from './drills';
import { type EntryOf, isRetired, type Training } from './training';

/** The state of FSRS in which a card waits for days, and not minutes. */
const REVIEW_STATE = 2;

export interface Scheduled {
  readonly drill: Drill;
  readonly card?: EntryOf<'cards'>;
}

/** Each position that counts, once, by its key. A drill whose game is known counts only if `isOwnGame`. */
export function positionsIn({ open, games }: Drills, isOwnGame: (id: string) => boolean): Map<string, Drill> {
  const counted = open.filter(
    (drill) => !drill.isDropped && (!games[gameOfDrill(drill)] || isOwnGame(gameOfDrill(drill))),
  );
  return new Map(counted.toReversed().map((drill) => [positionKeyOf(drill), drill]));
}

/** Those that are still being learnt. */
export function scheduleOf(positions: ReadonlyMap<string, Drill>, training: Training): Scheduled[] {
  const schedule: Scheduled[] = [];
  for (const [key, drill] of positions)
    if (!isRetired(training, key)) schedule.push({ drill, card: training.cards[key] });
  return schedule;
}

function dueTime({ card }: Scheduled, now: Date): number {
  // A last try that lies in the future was made by a wrong clock.
  if (!card || Date.parse(card.lastReview) > now.getTime()) return now.getTime();
  const due = new Date(card.due);
  return card.state === REVIEW_STATE ? due.setHours(0, 0, 0, 0) : due.getTime();
}

/** Soonest first, and new ones after the overdue. */
export function inTurn(schedule: readonly Scheduled[], now: Date): { drill: Drill; due: number }[] {
  return schedule.map((each) => ({ drill: each.drill, due: dueTime(each, now) })).sort((a, b) => a.due - b.due);
}

export function dueDrills(schedule: readonly Scheduled[], now: Date): Drill[] {
  return inTurn(schedule, now).flatMap(({ drill, due }) => (due <= now.getTime() ? [drill] : []));
}

/** Of those that are due, the one that has waited longest for a try. So one that keeps failing does not hold up the rest. */
export function longestUntried(schedule: readonly Scheduled[], now: Date): Drill | undefined {
  const triedAt = ({ card }: Scheduled): number => (card ? Date.parse(card.lastReview) : 0);
  return schedule.filter((each) => dueTime(each, now) <= now.getTime()).sort((a, b) => triedAt(a) - triedAt(b))[0]
    ?.drill;
}

/** It stops at `most`, so that the home screen does not go through a long schedule. */
export function countDue(schedule: readonly Scheduled[], now: Date, most: number): number {
  let count = 0;
  for (const each of schedule) if (dueTime(each, now) <= now.getTime() && ++count === most) break;
  return count;
}

export const localDate = (now: Date): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
