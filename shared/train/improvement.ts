import { localDate } from '../records/due';
import type { Training } from '../records/training';
import { isDone, PATH, type PathStep } from './path';
import { THEMES, type Theme } from './themes';

export type Improvement =
  | { readonly type: 'rating'; readonly theme: Theme; readonly from: number; readonly to: number }
  | { readonly type: 'mended'; readonly count: number }
  | { readonly type: 'learnt'; readonly step: PathStep };

/** One thing that is better than it was this morning, if there is one. */
export function improvementOn(now: Date, training: Training): Improvement | undefined {
  const date = localDate(now);
  const [rise] = THEMES.flatMap((theme) => {
    const { day, rating: to = 0 } = training.puzzles[theme] ?? {};
    return day?.date === date && to > day.rating ? [{ type: 'rating', theme, from: day.rating, to } as const] : [];
  }).sort((a, b) => b.to - b.from - (a.to - a.from));
  if (rise) return rise;
  const count = Object.values(training.cards).filter(
    ({ solved, lastReview }) => solved && localDate(new Date(lastReview)) === date,
  ).length;
  if (count > 0) return { type: 'mended', count };
  const { lesson } = training.today;
  const step = PATH.find((each) => each === lesson?.step && lesson.date === date && isDone(training, each));
  return step && { type: 'learnt', step };
}
