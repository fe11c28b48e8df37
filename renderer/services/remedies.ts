import type { Topic } from '../../shared/coach/report/topics';
import { TOPICS, topicOf } from '../../shared/coach/report/topics';
import type { Goal } from '../../shared/engine/situation';
import { gameOfDrill } from '../../shared/records/drills';
import { dueDrills } from '../../shared/records/due';
import { lessonsLearnt } from '../../shared/train/path';
import { latestFacts } from './play-facts';
import type { CourseChoice } from './routes';
import type { Services } from './services';
import { shownSkills } from './skills';

/** The puzzles that train a habit. */
const PUZZLES: Record<Topic, CourseChoice> = {
  holes: { type: 'puzzles', theme: 'stacking' },
  misdrops: { type: 'finesse' },
  pieces: { type: 'puzzles', theme: 'stacking' },
  surface: { type: 'puzzles', theme: 'stacking' },
  pauses: { type: 'puzzles', theme: 'stacking' },
  digging: { type: 'puzzles', theme: 'downstack' },
  spins: { type: 'puzzles', theme: 't-spin' },
  clears: { type: 'puzzles', theme: 'combo' },
  perfectClears: { type: 'puzzles', theme: 'perfect-clear' },
  finesse: { type: 'finesse' },
};
const RECENT_GAMES = 10;

/** The player's own mistakes of that kind in games with that goal, if any are due. Puzzles are Modern, so Classic gets a lesson. */
export function courseFor({ stores, clock }: Services, topic: Topic, goal: Goal): CourseChoice {
  const hasOwn = dueDrills(stores.schedule.peek(), clock.date()).some(
    (drill) => topicOf(drill.reason) === topic && drill.goal === goal,
  );
  if (hasOwn) return { type: 'mistakes', habit: { topic, goal } };
  if (goal === 'classic') return { type: 'lesson', id: topic === 'surface' ? 'flat' : 'holes' };
  return topic === 'clears' ? { type: 'lesson', id: 'quad' } : PUZZLES[topic];
}

/** For the commonest fault of the last games that gave exercises. Until there are any, for the last lesson's. */
export async function weakestPuzzles(services: Services): Promise<CourseChoice> {
  const { history, drills, training } = services.stores;
  const [own, facts, skills] = [await history.ownGames(), await latestFacts(services), await shownSkills(services)];
  const [{ open, games }, lessons] = [drills.peek(), lessonsLearnt(training.peek())];
  const recent = own
    .filter(({ id }) => games[id])
    .map(({ id }) => id)
    .slice(0, RECENT_GAMES);
  const faults = [
    ...open
      .filter((drill) => !drill.isDropped && recent.includes(gameOfDrill(drill)))
      .map(({ reason }) => topicOf(reason)),
    ...recent
      .flatMap((id) => games[id]?.chances ?? [])
      .map(({ theme }) => (theme === 't-spin' ? 'spins' : 'perfectClears')),
  ];
  const countOf = (topic: Topic): number => faults.filter((fault) => fault === topic).length;
  const knowsSpins = lessons.includes('spin') || (skills.spin && facts.some(({ uses }) => uses.spin > 0));
  const [habit] = TOPICS.filter((topic) => countOf(topic) > 0)
    .filter((topic) => knowsSpins || (topic !== 'spins' && topic !== 'perfectClears'))
    .sort((a, b) => countOf(b) - countOf(a));
  return PUZZLES[habit ?? (knowsSpins ? 'spins' : lessons.includes('dig') ? 'digging' : 'holes')];
}
