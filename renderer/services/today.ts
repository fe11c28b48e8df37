// About ten minutes a day: what is left of them, and how each part is started.

import type { Drill } from '../../shared/records/drills';
import { countDue, localDate, longestUntried } from '../../shared/records/due';
import { contestFrom } from '../../shared/records/settings';
import { withEntry } from '../../shared/records/training';
import type { PathStep } from '../../shared/train/path';
import { isFailed, isLesson, modeToTry, nextStep, PATH } from '../../shared/train/path';
import { BEGINNER } from '../../shared/train/placing';
import { t } from '../i18n';
import { openerName } from '../i18n/names';
import type { Invitation } from './invitation';
import { invitationTo } from './invitation';
import type { CourseChoice, Exit, Route } from './routes';
import type { Services } from './services';
import type { Stores } from './stores';

export type DayPart = 'lesson' | 'mistakes' | 'rematch' | 'puzzles';

export const MISTAKES_A_DAY = 3;

export type Task = { readonly part: DayPart; readonly label: string; readonly isDone: boolean } & (
  | { readonly course: CourseChoice }
  | { readonly rematch: Drill }
);

export const courseOfStep = (step: PathStep): CourseChoice =>
  isLesson(step) ? { type: 'lesson', id: step } : { type: 'opener', name: step };

export const stepName = (step: PathStep): string => (isLesson(step) ? t().lessons[step].name : openerName(step));

export const stepAhead = ({ training, history }: Stores): PathStep | undefined =>
  nextStep(training.value, history.standing.value.step);

export function isNewcomer({ stores: { training, history } }: Services): boolean {
  const { lessons, cards, openers, puzzles } = training.value;
  const hasTrained = [lessons, cards, openers, puzzles].some((section) => Object.keys(section).length > 0);
  return !hasTrained && history.standing.value.step === BEGINNER.step;
}

/** Where the day's lesson can be tried out. */
export function gameToTry(services: Services): Invitation {
  const { settings, training, history } = services.stores;
  const mode =
    history.importedRating.value === undefined ? modeToTry(training.value, history.standing.value.step) : 'versus';
  return invitationTo(services, contestFrom(settings.value.choices, mode));
}

/** It begins with something new. A day that is skipped costs nothing: the same tasks wait. */
export function tasksFor(services: Services): Task[] {
  const { stores, clock } = services;
  const { today, sections } = t().train;
  const [training, now] = [stores.training.value, clock.date()];
  const hasDone = (part: DayPart): boolean => training.today[part]?.date === localDate(now);
  const task = (part: DayPart, label: string, what: { course: CourseChoice } | { rematch: Drill }): Task => ({
    part,
    label,
    isDone: hasDone(part),
    ...what,
  });

  const step = hasDone('lesson') ? PATH.find((each) => each === training.today.lesson?.step) : stepAhead(stores);
  const labelOf = (step: PathStep): string =>
    (isFailed(training, step) && !hasDone('lesson') ? today.again : today.lesson)(stepName(step));
  const lesson = step && task('lesson', labelOf(step), { course: courseOfStep(step) });
  const puzzles = task('puzzles', today.puzzles, { course: { type: 'weakest' } });

  const due = isNewcomer(services) ? 0 : countDue(stores.schedule.value, now, MISTAKES_A_DAY);
  const hasMistakes = due > 0 || (hasDone('mistakes') && stores.schedule.value.length > 0);
  const mistakes =
    hasMistakes &&
    task('mistakes', hasDone('mistakes') ? sections.mistakes.name : today.mistakes(due), {
      course: { type: 'mistakes' },
    });

  const drill = hasDone('rematch')
    ? stores.rematches.value.find(({ drill }) => drill.id === training.today.rematch?.step)?.drill
    : longestUntried(stores.rematches.value, now);
  const rematch = drill && task('rematch', t().rematch.task, { rematch: drill });

  const tasks = lesson ? [lesson, mistakes, rematch, puzzles] : [puzzles, rematch, mistakes];
  return tasks.filter((each) => typeof each === 'object');
}

export const nextTask = (services: Services): Task | undefined => tasksFor(services).find(({ isDone }) => !isDone);

export function markDone({ stores, clock }: Services, part: DayPart, step?: string): void {
  stores.changeTraining((training) => withEntry(training, 'today', part, { date: localDate(clock.date()), step }));
}

export function startTask({ router }: Services, task: Task, exit: Exit): void {
  const route: Route =
    'course' in task
      ? { name: 'exercise', course: task.course, exit }
      : { name: 'rematch', source: { drill: task.rematch }, exit };
  if (['exercise', 'rematch'].includes(router.top.peek()?.route.name ?? '')) router.replace(route);
  else router.push(route);
}
