import type { MissedChance } from '../../../../shared/records/drills';
import { localDate } from '../../../../shared/records/due';
import { type EntryOf, entryIn, withEntry } from '../../../../shared/records/training';
import { lessonsLearnt } from '../../../../shared/train/path';
import type { Puzzle } from '../../../../shared/train/puzzles';
import type { Performance } from '../../../../shared/train/schedule';
import type { Theme } from '../../../../shared/train/themes';
import { ratingAfter, SHELTERED_RATING } from '../../../../shared/train/themes';
import { t } from '../../../i18n';
import { rulesCompetedUnder } from '../../../services/league';
import { placePlayer } from '../../../services/placing';
import type { Services } from '../../../services/services';
import { challengeExercise } from './challenges';
import type { Course, Exercise } from './course';

const CREDIT: Record<Performance, number> = { solved: 1, hinted: 0.5, led: 0.25, failed: 0 };
/** Of so many puzzles, one is a chance that the player missed, while there are any. */
const OWN_EVERY = 3;

const keyOf = ({ board, hold, queue }: MissedChance): string => ['chance', hold, queue, ...board.slice(0, 4)].join('-');

export async function puzzleCourse(services: Services, theme: Theme, length: number): Promise<Course> {
  const { workers, stores, chance } = services;
  const rules = await rulesCompetedUnder(services);
  const { puzzleRating } = await placePlayer(services);
  const standing = (): Omit<EntryOf<'puzzles'>, 'revision'> =>
    entryIn(stores.training.value, 'puzzles', theme) ?? { rating: puzzleRating, tries: 0, solved: 0 };
  const missed = (await stores.history.ownGames())
    .toReversed()
    .flatMap(({ id }) => stores.drills.peek().games[id]?.chances ?? [])
    .filter((each) => each.theme === theme && !stores.training.peek().retired[keyOf(each)]);

  const exerciseOf = (puzzle: Puzzle, own?: MissedChance): Exercise => ({
    ...challengeExercise(services, puzzle),
    note: () => (own ? t().exercise.ownChance : t().train.rating(standing().rating)),
    record(result, isFirst): void {
      if (!isFirst) return;
      const { tries, solved, rating, day } = standing();
      const date = localDate(services.clock.date());
      const entry = {
        day: day?.date === date ? day : { date, rating },
        rating: ratingAfter(standing(), puzzle.rating, CREDIT[result]),
        tries: tries + 1,
        solved: solved + Number(result !== 'failed'),
      };
      stores.changeTraining((training) =>
        withEntry(own ? withEntry(training, 'retired', keyOf(own), {}) : training, 'puzzles', theme, entry),
      );
    },
  });

  return {
    title: () => t().train.themes[theme],
    length,
    isEndless: true,
    part: 'puzzles',
    async exercise(index): Promise<Exercise> {
      const { rating } = standing();
      const own = index % OWN_EVERY === 1 && rating >= SHELTERED_RATING ? missed.pop() : undefined;
      const puzzle = own && (await workers.ask('puzzleOfChance', [own, rules]));
      if (puzzle) return exerciseOf(puzzle, own);
      const lessons = lessonsLearnt(stores.training.peek());
      return exerciseOf(
        await workers.ask('puzzle', [
          theme,
          chance(),
          rating,
          { hold: lessons.includes('hold'), slide: lessons.includes('tuck') },
          rules,
        ]),
      );
    },
  };
}
