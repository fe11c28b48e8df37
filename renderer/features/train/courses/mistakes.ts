import { placementKey } from '../../../../shared/bot/path';
import { topicOf } from '../../../../shared/coach/report/topics';
import { labelOf } from '../../../../shared/coach/verdict';
import type { Placement } from '../../../../shared/engine/piece';
import type { Situation } from '../../../../shared/engine/situation';
import { type Drill, positionKeyOf, situationOfDrill } from '../../../../shared/records/drills';
import { inTurn } from '../../../../shared/records/due';
import { withEntry } from '../../../../shared/records/training';
import { rulesFrom } from '../../../../shared/rules/stored';
import { comesMirrored, mirrored, placementOf } from '../../../../shared/train/mistakes';
import { withAttempt } from '../../../../shared/train/schedule';
import { t } from '../../../i18n';
import { sentenceOf } from '../../../i18n/reasons';
import type { Habit, PlayedMove } from '../../../services/routes';
import type { Services } from '../../../services/services';
import { playersSkills } from '../../../services/skills';
import { MISTAKES_A_DAY } from '../../../services/today';
import { type Course, type Exercise, placementsIn, type Ruling, type Words } from './course';

const OF_A_HABIT = 5;

/** Judged at the gravity of the game that it came from, for the handling that the player has now. */
function mistakeExercise(services: Services, drill: Drill, isMirrored: boolean, original?: PlayedMove): Exercise {
  const { workers, stores } = services;
  const shown = isMirrored ? mirrored(drill) : drill;
  const situation = async (): Promise<Situation> => ({
    ...situationOfDrill(shown),
    skills: await playersSkills(services),
    hands: { gravityMs: drill.hands?.gravityMs ?? null, handling: stores.settings.peek().handling },
  });
  const keyOf = (placement: Placement): string => placementKey(rulesFrom(drill.scene), placement);
  /** Why an answer is better: what the old move did, which this one does not. */
  const gain = async (signal: AbortSignal): Promise<Words[]> => {
    const old = drill.reason && placementOf(shown);
    const { reasons = [] } = old ? await workers.ask('review', [await situation(), old], { signal }) : {};
    const reason = reasons.find(({ type }) => type === drill.reason);
    return reason ? [() => t().exercise.oldMoveDid(sentenceOf(reason)), () => t().exercise.avoided] : [];
  };
  return {
    start: situationOfDrill(shown),
    task: () => (drill.isChosen ? t().exercise.chosenTask : t().exercise.mistakeTask),
    note: () =>
      drill.isChosen
        ? t().exercise.chosen(isMirrored)
        : t().exercise.madeIn(drill.mode ? t().modes[drill.mode].name : t().exercise.goals[drill.goal], isMirrored),
    limit: 1,
    help: { oldMove: shown.played },
    async judge(turns, signal): Promise<Ruling> {
      const [played] = placementsIn(turns) as [Placement];
      const context = original && keyOf(original.played) === keyOf(played) ? original.context : undefined;
      const verdict = await workers.ask('review', [await situation(), played, context], { signal });
      const { reasons, isAdvanced } = verdict;
      // Nothing that this player knows would have been better.
      if (isAdvanced) return { isSolved: true, why: await gain(signal) };
      const why = reasons.map((reason) => () => sentenceOf(reason));
      // A mistake is mended by avoiding it, whatever else the coach would have liked.
      const isMistake = original ? original.isHarm : !drill.isChosen;
      const isSolved = isMistake
        ? verdict.rule !== 'harm' && !reasons.some(({ type }) => type === drill.reason)
        : reasons.length === 0;
      if (!isSolved) return { isSolved, grade: labelOf(verdict), why };
      return { isSolved, grade: why.length > 0 ? undefined : labelOf(verdict), why: await gain(signal) };
    },
    solve: async (_played, _now, signal) => workers.ask('hint', [await situation()], { signal }),
  };
}

function scheduled(services: Services, drill: Drill, exercise: Exercise): Exercise {
  const { stores, clock, takeBacks } = services;
  return {
    ...exercise,
    record(result, isFirst): void {
      if (isFirst) stores.changeTraining((training) => withAttempt(training, drill, result, clock.date()));
    },
    help: {
      ...exercise.help,
      remove(): void {
        const setRetired = (entry: { isBack?: boolean }): void =>
          stores.changeTraining((training) => withEntry(training, 'retired', positionKeyOf(drill), entry));
        setRetired({});
        takeBacks.offer({ deed: 'deleted', what: t().takeBack.exercise, takeBack: () => setRetired({ isBack: true }) });
      },
    },
  };
}

/** Those that are due; if none is, the next few. With a habit, those of that kind, as they were played. */
export async function mistakesCourse(services: Services, habit?: Habit): Promise<Course> {
  const { stores, clock } = services;
  await stores.history.ownGames();
  const now = clock.date();
  const all = inTurn(stores.schedule.peek(), now);
  const wanted = all.filter(({ drill, due }) =>
    habit ? topicOf(drill.reason) === habit.topic && drill.goal === habit.goal : due <= now.getTime(),
  );
  const chosen = (wanted.length > 0 ? wanted : all).slice(0, habit ? OF_A_HABIT : MISTAKES_A_DAY);
  const drills = chosen.map(({ drill }) => drill);
  return {
    title: () => t().train.sections.mistakes.name,
    length: drills.length,
    part: 'mistakes',

    exercise(index): Exercise {
      const drill = drills[index] as Drill;
      return scheduled(
        services,
        drill,
        mistakeExercise(services, drill, !habit && comesMirrored(stores.training.peek(), drill)),
      );
    },
  };
}

/** One piece of a review, whose answer the player has just seen. So a solve is no sign that they knew it. */
export function retryCourse(services: Services, drill: Drill, original: PlayedMove): Course {
  const key = positionKeyOf(drill);
  const isKept = services.stores.schedule.peek().some((other) => positionKeyOf(other.drill) === key);
  const exercise = mistakeExercise(services, drill, false, original);
  const kept = scheduled(services, drill, exercise);
  let isCounted = false;
  const record: Exercise['record'] = (result) => {
    if (result === 'failed' || isCounted) return;
    isCounted = true;
    original.onSolved();
    if (isKept) kept.record?.('led', true);
  };
  return { title: () => t().lesson.tryAgain, length: 1, exercise: () => ({ ...(isKept ? kept : exercise), record }) };
}
