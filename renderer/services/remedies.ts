import { costliestHabits } from '../../shared/coach/summary';
import type { Topic } from '../../shared/coach/topics';
import { topicOf } from '../../shared/coach/topics';
import { dueDrills } from '../../shared/records/due';
import type { CourseChoice } from './routes';
import type { Services } from './services';
import { loadSummaries, shownSkills } from './summaries';

/** The puzzles that train a habit. */
const PUZZLES: Record<Topic, CourseChoice> = {
  holes: { type: 'puzzles', theme: 'stacking' },
  surface: { type: 'puzzles', theme: 'stacking' },
  pauses: { type: 'puzzles', theme: 'stacking' },
  digging: { type: 'puzzles', theme: 'downstack' },
  spins: { type: 'puzzles', theme: 't-spin' },
  clears: { type: 'puzzles', theme: 'combo' },
  perfectClears: { type: 'puzzles', theme: 'perfect-clear' },
  finesse: { type: 'finesse' },
};
const RECENT_GAMES = 10;

/** The player's own mistakes of that kind, if any are due. */
export function courseFor({ stores, clock }: Services, topic: Topic): CourseChoice {
  const hasOwn = dueDrills(stores.schedule.peek(), clock.date()).some(({ reason }) => topicOf(reason) === topic);
  return hasOwn ? { type: 'mistakes', topic } : topic === 'clears' ? { type: 'lesson', id: 'quad' } : PUZZLES[topic];
}

/** For the habit that cost most in the last reviewed games. Until there are any, for the last lesson's. */
export async function weakestPuzzles(services: Services): Promise<CourseChoice> {
  const [summaries, skills] = await Promise.all([loadSummaries(services), shownSkills(services)]);
  const { lessons } = services.stores.training.peek();
  const own = Object.values(summaries)
    .filter(({ uses }) => uses)
    .slice(-RECENT_GAMES);
  const knowsSpins = 'spin' in lessons || (skills.spin && own.some(({ uses }) => uses?.spin));
  const habit = costliestHabits(own).find(
    ({ topic }) => knowsSpins || (topic !== 'spins' && topic !== 'perfectClears'),
  );
  return PUZZLES[habit?.topic ?? (knowsSpins ? 'spins' : 'dig' in lessons ? 'digging' : 'holes')];
}
