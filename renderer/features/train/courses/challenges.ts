import { placementKey } from '../../../../shared/bot/path';
import type { Placement } from '../../../../shared/engine/piece';
import { MAX_SEED } from '../../../../shared/engine/random';
import { entryIn, withEntry } from '../../../../shared/records/training';
import { modern } from '../../../../shared/rules/modern';
import { attemptAt, type Challenge, outcomeOf, startOf } from '../../../../shared/train/challenge';
import { difficultyFor, FIRST_RATING, ratingAfter, type Theme } from '../../../../shared/train/themes';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';
import { type Course, type Exercise, placementsIn, type Ruling } from './course';

export const ROUND = 5;
const CREDIT = { solved: 1, hinted: 0.5, failed: 0 };

const failed = (why: keyof ReturnType<typeof t>['exercise']['failures']): Ruling => ({
  isSolved: false,
  why: [() => t().exercise.failures[why]],
});

function aimOf({ aim, limit }: Challenge): string {
  const { aims, within } = t().exercise;
  return within(aims[aim.type]('lines' in aim ? aim.lines : 'clears' in aim ? aim.clears : 0), limit);
}

/** A perfect clear is followed by the solver through any play, and lost at the first piece that rules it out. */
export function challengeExercise({ workers, stores }: Services, challenge: Challenge): Exercise {
  const { layout, incoming, aim, limit, solution } = challenge;
  const isOnLine = (played: readonly Placement[]): boolean =>
    played.every(
      (placement, index) =>
        solution[index] && placementKey(modern, placement) === placementKey(modern, solution[index]),
    );
  const rest = async (played: readonly Placement[], signal: AbortSignal): Promise<readonly Placement[] | null> => {
    if (isOnLine(played)) return solution.slice(played.length);
    if (aim.type !== 'perfectClear') return null;
    const now = attemptAt(challenge, played).at(-1)?.after ?? startOf(layout);
    const hands = { handling: stores.settings.peek().handling, gravityMs: null };
    const found = await workers.ask('perfectClear', [{ ...now, hands }, modern.visibleRows], { signal });
    return found && played.length + found.length <= limit ? found : null;
  };
  return {
    start: startOf(layout, incoming),
    task: () => aimOf(challenge),
    limit,
    isClosed: true,
    async judge(turns, untilLeft): Promise<Ruling | null> {
      const played = placementsIn(turns);
      const outcome = outcomeOf(challenge, played);
      if (outcome) return outcome === 'solved' ? { isSolved: true } : failed(outcome);
      return aim.type === 'perfectClear' && !(await rest(played, untilLeft)) ? failed('noPerfectClear') : null;
    },
    solve: (played, _now, untilLeft) => rest(played, untilLeft),
  };
}

export function puzzleCourse(services: Services, theme: Theme): Course {
  const { workers, stores, chance } = services;
  const standing = (): { rating: number; tries: number; solved: number } =>
    entryIn(stores.training.value, 'puzzles', theme) ?? { rating: FIRST_RATING, tries: 0, solved: 0 };
  const make = async (): Promise<Exercise> => {
    const seed = chance();
    const difficulty = difficultyFor(standing().rating, chance() / (MAX_SEED + 1));
    return {
      ...challengeExercise(services, await workers.ask('puzzle', [theme, seed, difficulty])),
      note: () => t().train.rating(standing().rating),
      record(result, isFirst): void {
        if (!isFirst) return;
        const { rating, tries, solved } = standing();
        const entry = {
          rating: ratingAfter(rating, difficulty, CREDIT[result]),
          tries: tries + 1,
          solved: solved + Number(result !== 'failed'),
        };
        stores.changeTraining((training) => withEntry(training, 'puzzles', theme, entry));
      },
    };
  };
  let coming: Promise<Exercise> | undefined;
  return {
    title: () => t().train.themes[theme],
    length: ROUND,
    isEndless: true,
    // Each puzzle is made while the one before is being solved.
    exercise(): Promise<Exercise> {
      const now = coming ?? make();
      coming = now.then(make, make);
      coming.catch(() => {});
      return now;
    },
  };
}
