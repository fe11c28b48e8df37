import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import type { Drill } from '../records/drills';
import { positionKeyOf } from '../records/drills';
import { type EntryOf, type Training, withEntry } from '../records/training';

/** How the first attempt at an exercise went. */
export type Performance = 'solved' | 'hinted' | 'failed';

const RATINGS: Record<Performance, Grade> = { solved: Rating.Good, hinted: Rating.Hard, failed: Rating.Again };
/** A mistake that would next come back later than this has stuck. */
const LEARNT_MS = 120 * 24 * 3_600_000;
const scheduler = fsrs({ enable_fuzz: false });

function cardOf(stored: EntryOf<'cards'> | undefined, now: Date): Card {
  const empty = createEmptyCard(now);
  if (!stored) return empty;
  const { due, lastReview, learningSteps, stability, difficulty, state, reps, lapses } = stored;
  // The clock may have been set back since.
  const last = new Date(Math.min(Date.parse(lastReview), now.getTime()));
  return {
    ...empty,
    stability,
    difficulty,
    state,
    reps,
    lapses,
    due: new Date(due),
    last_review: last,
    learning_steps: learningSteps,
  };
}

export function withAttempt(training: Training, drill: Drill, result: Performance, now: Date): Training {
  const key = positionKeyOf(drill);
  const { card } = scheduler.next(cardOf(training.cards[key], now), now, RATINGS[result]);
  const { due, stability, difficulty, state, reps, lapses, learning_steps: learningSteps } = card;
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
