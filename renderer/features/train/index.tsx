import type { Opener } from '../../app/services';
import { Exercise } from './Exercise';
import { ExerciseController } from './exercise-controller';

export const openExercise: Opener<'exercise'> = (route, services) => {
  const controller = new ExerciseController(services, route);
  return { controller, view: <Exercise controller={controller} /> };
};
