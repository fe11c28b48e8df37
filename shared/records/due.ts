// When each mistake comes back. Days are the player's own.
import type { Drill, Drills } from './drills';
import { positionKeyOf } from './drills';
import type { EntryOf, Training } from './training';

/** The state of FSRS in which a card waits for days, and not minutes. */
const REVIEW_STATE = 2;

export interface Scheduled {
  readonly drill: Drill;
  readonly card?: EntryOf<'cards'>;
}

/** Each position that is still being learnt, once. */
export function scheduleOf({ open }: Drills, { retired, cards }: Training): Scheduled[] {
  const byPosition = new Map(open.toReversed().map((drill) => [positionKeyOf(drill), drill]));
  return [...byPosition]
    .filter(([key]) => retired[key]?.isBack ?? !retired[key])
    .map(([key, drill]) => ({ drill, card: cards[key] }));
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

export const localDate = (now: Date): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A mistake that never comes back needs no board. Its id stays, so that another review does not bring it back. */
export function withoutRetired(drills: Drills, { retired }: Training): Drills {
  const isRetired = (drill: Drill): boolean =>
    retired[positionKeyOf(drill)] !== undefined && !retired[positionKeyOf(drill)]?.isBack;
  const gone = drills.open.filter(isRetired).map(({ id }) => id);
  return gone.length === 0
    ? drills
    : {
        ...drills,
        open: drills.open.filter((drill) => !isRetired(drill)),
        solved: [...new Set([...drills.solved, ...gone])],
      };
}
