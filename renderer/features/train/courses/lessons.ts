import { withEntry } from '../../../../shared/records/training';
import { allFingerings } from '../../../../shared/train/fingering';
import { challengeOf, DRAWN_LESSONS, FINESSE_LESSON } from '../../../../shared/train/lessons';
import type { LessonId } from '../../../../shared/train/path';
import { isDone } from '../../../../shared/train/path';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';
import { challengeExercise } from './challenges';
import type { Course, Exercise } from './course';
import { fingeringExercise } from './finesse';

function partsOf(services: Services, id: LessonId): Exercise[] {
  if (id !== 'finesse') return DRAWN_LESSONS[id].map((drawing) => challengeExercise(services, challengeOf(drawing)));
  const all = allFingerings();
  return FINESSE_LESSON.flatMap((name) => all.filter((fingering) => fingering.name === name)).map(fingeringExercise);
}

/** The first part leads the player key by key. The lesson is done once its last part has been solved. */
export function lessonCourse(services: Services, id: LessonId): Course {
  const parts = partsOf(services, id);
  const isFirstSpin = id === 'spin' && !isDone(services.stores.training.peek(), id);
  return {
    title: () => t().lessons[id].name,
    length: parts.length,
    part: 'lesson',
    step: id,
    exercise: (index) => ({
      ...(parts[index] as Exercise),
      note: () => t().lessons[id].parts[index] ?? '',
      isGuided: index === 0,
      praise: isFirstSpin && index === 0 ? () => t().exercise.firstSpin : undefined,
      record(result): void {
        if (result !== 'failed' && index === parts.length - 1)
          services.stores.changeTraining((training) => withEntry(training, 'lessons', id, {}));
      },
    }),
  };
}
