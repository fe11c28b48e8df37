import { type Card, createEmptyCard, fsrs, type Grade, Rating, State } from 'ts-fsrs';
import type { Drill } from '../records/drills';
import { positionKeyOf } from '../records/drills';
import { type EntryOf, type Training, withEntry } from '../records/training';

/** How the first attempt at an exercise went. It was `led` if it was solved after the place had been shown. */
export type Performance = 'solved' | 'hinted' | 'led' | 'failed';

const RATINGS: Record<Performance, Grade> = {
  solved: Rating.Good,
  hinted: Rating.Hard,
  led: Rating.Again,
  failed: Rating.Again,
};
/** A mistake that would next come back later than this has stuck. */
const LEARNT_MS = 120 * 24 * 3_600_000;
/** Two tries closer than this are one sitting, even across midnight. */
const SITTING_MS = 4 * 3_600_000;

const scheduler = fsrs({ enable_fuzz: false });

/** The scheduler counts days from midnight UTC, so it is told the time as the player's wall clock shows it. */
const onWallClock = (date: Date): Date => new Date(date.getTime() - date.getTimezoneOffset() * 60_000);

function cardOf(stored: EntryOf<'cards'> | undefined, now: Date): Card {
  const empty = createEmptyCard(onWallClock(now));
  if (!stored) return empty;
  const { lastReview, learningSteps, stability, difficulty, state, reps, lapses } = stored;
  // That is also so if the clock has been set back since.
  const isSameSitting = now.getTime() - Date.parse(lastReview) < SITTING_MS;
  const last = onWallClock(isSameSitting ? now : new Date(lastReview));
  return {
    ...empty,
    stability,
    difficulty,
    state,
    reps,
    lapses,
    last_review: last,
    learning_steps: learningSteps,
  };
}

export function withAttempt(training: Training, drill: Drill, result: Performance, now: Date): Training {
  const key = positionKeyOf(drill);
  const { card } = scheduler.next(cardOf(training.cards[key], now), onWallClock(now), RATINGS[result]);
  const { stability, difficulty, state, reps, lapses, learning_steps: learningSteps } = card;
  const due = new Date(now.getTime() + card.due.getTime() - onWallClock(now).getTime());
  // A change to summer time must not move it to another day.
  if (state === State.Review) due.setFullYear(card.due.getUTCFullYear(), card.due.getUTCMonth(), card.due.getUTCDate());
  const dates = { due: due.toISOString(), lastReview: now.toISOString() };
  const scheduled = withEntry(training, 'cards', key, {
    ...dates,
    stability,
    difficulty,
    state,
    learningSteps,
    reps,
    lapses,
    solved: result !== 'failed',
  });
  return result === 'solved' && due.getTime() - now.getTime() > LEARNT_MS
    ? withEntry(scheduled, 'retired', key, {})
    : scheduled;
}
