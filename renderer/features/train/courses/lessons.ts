import { withEntry } from '../../../../shared/records/training';
import { allFingerings } from '../../../../shared/train/fingering';
import { challengeOf, DRAWN_LESSONS, FINESSE_LESSON, type LessonId } from '../../../../shared/train/lessons';
import type { Services } from '../../../app/services';
import { t } from '../../../i18n';
import { challengeExercise } from './challenges';
import type { Course, Exercise } from './course';
import { fingeringExercise } from './finesse';

function partsOf(services: Services, id: LessonId): Exercise[] {
  if (id !== 'finesse') return DRAWN_LESSONS[id].map((drawing) => challengeExercise(services, challengeOf(drawing)));
  const all = allFingerings();
  return FINESSE_LESSON.flatMap((name) => all.filter((fingering) => fingering.name === name)).map(fingeringExercise);
}

/** The first part leads the player key by key. The lesson is done once each part has been solved. */
export function lessonCourse(services: Services, id: LessonId): Course {
  const parts = partsOf(services, id);
  const solved = new Set<number>();
  return {
    title: () => t().lessons[id].name,
    length: parts.length,
    exercise: (index) => ({
      ...(parts[index] as Exercise),
      note: () => t().lessons[id].parts[index] ?? '',
      isGuided: index === 0,
      record(result): void {
        if (result !== 'failed' && solved.add(index).size === parts.length)
          services.stores.changeTraining((training) => withEntry(training, 'lessons', id, {}));
      },
    }),
  };
}
