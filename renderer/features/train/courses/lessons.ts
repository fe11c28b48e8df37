import { withEntry } from '../../../../shared/records/training';
import { allFingerings } from '../../../../shared/train/fingering';
import { challengeOf, DRAWN_LESSONS, FINESSE_LESSON } from '../../../../shared/train/lessons';
import type { LessonId } from '../../../../shared/train/path';
import { isDone } from '../../../../shared/train/path';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';
import { challengeExercise } from './challenges';
import type { Course, Exercise, Ruling } from './course';
import { fingeringExercise } from './finesse';

function partsOf(services: Services, id: LessonId): Exercise[] {
  if (id !== 'finesse') return DRAWN_LESSONS[id].map((drawing) => challengeExercise(services, challengeOf(drawing)));
  const all = allFingerings();
  return FINESSE_LESSON.flatMap((name) => all.filter((fingering) => fingering.name === name)).map(fingeringExercise);
}

/** The first part leads the player key by key. The lesson is learnt once its last part is solved at the first try. */
export function lessonCourse(services: Services, id: LessonId): Course {
  const { stores } = services;
  const parts = partsOf(services, id);
  const isNew = !isDone(stores.training.peek(), id);
  const praise = id === 'spin' && isNew ? (): string => t().exercise.firstSpin : undefined;
  return {
    title: () => t().lessons[id].name,
    length: parts.length,
    part: 'lesson',
    step: id,
    exercise(index): Exercise {
      const part = parts[index] as Exercise;
      return {
        ...part,
        note: () => t().lessons[id].parts[index] ?? '',
        help: { ...part.help, isGuided: index === 0 },
        async judge(turns, untilLeft): Promise<Ruling | null> {
          const ruling = await part.judge(turns, untilLeft);
          return ruling?.isSolved && index === 0 ? { ...ruling, praise } : ruling;
        },
        record(result, isFirst): void {
          const isFailed = result === 'failed';
          if (isNew && isFirst && (isFailed || index === parts.length - 1))
            stores.changeTraining((training) => withEntry(training, 'lessons', id, isFailed ? { isFailed } : {}));
        },
      };
    },
  };
}
