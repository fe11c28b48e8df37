import { t } from '../../i18n';
import type { Invitation } from '../../services/invitation';
import type { Exit } from '../../services/routes';
import type { Services } from '../../services/services';
import { courseOfStep, gameToTry, nextTask, startTask, stepAhead, stepName } from '../../services/today';
import type { Course } from './courses/course';

/** Where to go after a course: to the rest of today's plan or else to a game, and after a step of the path to the next. */
export function onwardFrom(services: Services, course: Course, exit: Exit): Invitation[] {
  const { today } = t().train;
  const task = nextTask(services);
  const step = course.step && task?.part !== 'lesson' ? stepAhead(services.stores) : undefined;
  const first = task
    ? { label: today.next(task.label), accept: () => startTask(services, task, exit) }
    : gameToTry(services);
  if (!step) return [first];
  const label = (step === course.step ? today.again : today.lesson)(stepName(step));
  return [
    first,
    { label, accept: () => services.router.replace({ name: 'exercise', course: courseOfStep(step), exit }) },
  ];
}
