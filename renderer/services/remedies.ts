import type { Topic } from '../../shared/coach/topics';
import { topicOf } from '../../shared/coach/topics';
import { scheduleOf } from '../../shared/records/training';
import type { CourseChoice } from './routes';
import type { Services } from './services';

/** What trains a habit when the player has no mistakes of their own to go through. */
const COURSES: Record<Topic, CourseChoice> = {
  holes: { type: 'puzzles', theme: 'downstack' },
  digging: { type: 'puzzles', theme: 'downstack' },
  spins: { type: 'puzzles', theme: 't-spin' },
  clears: { type: 'lesson', id: 'quad' },
  surface: { type: 'puzzles', theme: 'combo' },
  perfectClears: { type: 'puzzles', theme: 'perfect-clear' },
  finesse: { type: 'finesse' },
  pauses: { type: 'finesse' },
};

export function courseFor({ stores, clock }: Services, topic: Topic): CourseChoice {
  const schedule = scheduleOf(stores.drills.peek(), stores.training.peek(), clock.date());
  const hasOwn = schedule.some(({ drill, due }) => topicOf(drill.reason) === topic && due <= clock.date().getTime());
  return hasOwn ? { type: 'mistakes', topic } : COURSES[topic];
}
