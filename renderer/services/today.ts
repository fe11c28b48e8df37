// About ten minutes a day: what is left of them, and how each part is started.

import type { Drill } from '../../shared/records/drills';
import { countDue, localDate, longestUntried } from '../../shared/records/due';
import { contestFrom } from '../../shared/records/settings';
import type { Training } from '../../shared/records/training';
import { withEntry } from '../../shared/records/training';
import type { PathStep } from '../../shared/train/path';
import { isLesson, modeToTry, nextStep, PATH } from '../../shared/train/path';
import { t } from '../i18n';
import { openerName } from '../i18n/names';
import type { Invitation } from './invitation';
import { invitationTo } from './invitation';
import type { CourseChoice, Exit, Route } from './routes';
import type { Services } from './services';

export const DAY_PARTS = ['lesson', 'mistakes', 'rematch', 'puzzles', 'game'] as const;
export type DayPart = (typeof DAY_PARTS)[number];
export const MISTAKES_A_DAY = 10;

export interface Task {
  readonly part: DayPart;
  readonly label: string;
  readonly isDone: boolean;
  /** The game has neither. */
  readonly course?: CourseChoice;
  readonly rematch?: Drill;
}

export const courseOfStep = (step: PathStep): CourseChoice =>
  isLesson(step) ? { type: 'lesson', id: step } : { type: 'opener', name: step };

export const stepName = (step: PathStep): string => (isLesson(step) ? t().lessons[step].name : openerName(step));

export function isNewcomer({ lessons, cards, openers, puzzles }: Training): boolean {
  return [lessons, cards, openers, puzzles].every((section) => Object.keys(section).length === 0);
}

function gameToTry(services: Services): Invitation {
  const { settings, training } = services.stores;
  return invitationTo(services, contestFrom(settings.value.choices, modeToTry(training.value)));
}

/** A day that is skipped costs nothing: the same tasks wait. */
export function tasksFor(services: Services): Task[] {
  const { stores, clock } = services;
  const { today } = t().train;
  const [training, now] = [stores.training.value, clock.date()];
  const hasDone = (part: DayPart): boolean => training.today[part]?.date === localDate(now);
  const due = isNewcomer(training) ? 0 : countDue(stores.schedule.value, now, MISTAKES_A_DAY);
  const step = hasDone('lesson') ? PATH.find((each) => each === training.today.lesson?.step) : nextStep(training);
  const rematches = stores.rematches.value;
  const rematch = hasDone('rematch')
    ? rematches.find(({ drill }) => drill.id === training.today.rematch?.step)?.drill
    : longestUntried(rematches, now);
  const offers: Record<DayPart, Omit<Task, 'part' | 'isDone'> | undefined> = {
    mistakes:
      (hasDone('mistakes') && stores.schedule.value.length > 0) || due > 0
        ? {
            label: hasDone('mistakes') ? t().train.sections.mistakes.name : today.mistakes(due),
            course: { type: 'mistakes' },
          }
        : undefined,
    rematch: rematch && { label: t().rematch.task, rematch },
    lesson: step && { label: today.lesson(stepName(step)), course: courseOfStep(step) },
    puzzles: { label: today.puzzles, course: { type: 'weakest' } },
    game: { label: gameToTry(services).label },
  };
  return DAY_PARTS.flatMap((part) => (offers[part] ? [{ ...offers[part], part, isDone: hasDone(part) }] : []));
}

export const nextTask = (services: Services): Task | undefined => tasksFor(services).find(({ isDone }) => !isDone);

export function markDone({ stores, clock }: Services, part: DayPart, step?: string): void {
  stores.changeTraining((training) => withEntry(training, 'today', part, { date: localDate(clock.date()), step }));
}

export function startTask(services: Services, { course, rematch }: Task, exit: Exit): void {
  const { router } = services;
  const isInTask = ['exercise', 'rematch'].includes(router.top.peek()?.route.name ?? '');
  const open = (route: Route): void => (isInTask ? router.replace(route) : router.push(route));
  if (course) {
    open({ name: 'exercise', course, exit });
  } else if (rematch) {
    open({ name: 'rematch', source: { drill: rematch }, exit });
  } else {
    markDone(services, 'game');
    gameToTry(services).accept();
  }
}
