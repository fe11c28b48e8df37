import { weakestPuzzles } from '../../services/remedies';
import type { CourseChoice } from '../../services/routes';
import type { ScreenOpener, Services } from '../../services/services';
import type { Course } from './courses/course';
import { finesseCourse } from './courses/finesse';
import { lessonCourse } from './courses/lessons';
import { mistakesCourse, retryCourse } from './courses/mistakes';
import { openerCourse, shapeCourse } from './courses/openers';
import { puzzleCourse } from './courses/puzzles';
import { Exercise } from './Exercise';
import { ExerciseController } from './exercise-controller';
import { Train } from './Train';
import { TrainController } from './train-controller';

const PUZZLES = { aRound: 5, aDay: 3 };

function courseOf(services: Services, order: CourseChoice, puzzles = PUZZLES.aRound): Course | Promise<Course> {
  switch (order.type) {
    case 'lesson':
      return lessonCourse(services, order.id);
    case 'mistakes':
      return mistakesCourse(services, order.habit);
    case 'retry':
      return retryCourse(services, order.drill, order.original);
    case 'opener':
      return openerCourse(services, order.name, order.shape);
    case 'shape':
      return shapeCourse(services, order.rows);
    case 'puzzles':
      return puzzleCourse(services, order.theme, puzzles);
    case 'weakest':
      return weakestPuzzles(services).then((weakest) => courseOf(services, weakest, PUZZLES.aDay));

    case 'finesse':
      return finesseCourse(services);
  }
}

export const openExercise: ScreenOpener<'exercise'> = async ({ course: order, exit }, services) => {
  const course = await courseOf(services, order);
  // The game that its mistakes came from may have been deleted since they were offered.
  if (course.length === 0) return null;
  const first = await Promise.resolve(course.exercise(0)).catch(() => services.notices.coachFailed());
  if (!first) return null;
  const controller = new ExerciseController(services, exit, course, first);
  return { controller, view: <Exercise controller={controller} /> };
};

export const openTrain: ScreenOpener<'train'> = (_route, services) => {
  const controller = new TrainController(services);
  return { controller, view: <Train controller={controller} /> };
};
