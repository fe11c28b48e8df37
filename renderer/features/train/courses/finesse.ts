import { placementKey } from '../../../../shared/bot/path';
import { diagramOf } from '../../../../shared/diagram/rows';
import { entryIn, withEntry } from '../../../../shared/records/training';
import { modern } from '../../../../shared/rules/modern';
import { layoutWith, startOf } from '../../../../shared/train/challenge';
import { type Fingering, pickFingering } from '../../../../shared/train/fingering';
import { t } from '../../../i18n';
import { latestFacts } from '../../../services/play-facts';
import type { Services } from '../../../services/services';
import type { Course, Exercise, Ruling } from './course';

const ROUND = 10;

export function fingeringExercise({ placement }: Fingering): Exercise {
  return {
    start: startOf(layoutWith({ queue: placement.piece.kind })),
    task: () => t().exercise.finesseTask,
    limit: 1,
    isClosed: true,
    help: {
      countsKeys: true,
      guide: async (played) => (played.length === 0 ? { rows: diagramOf([], [placement]), strength: 3 } : null),
    },
    async judge([turn]): Promise<Ruling> {
      const { failures } = t().exercise;
      if (!turn || placementKey(modern, turn.played) !== placementKey(modern, placement))
        return { isSolved: false, why: [() => failures.wrongPlace] };
      return turn.shorterKeys
        ? { isSolved: false, why: [() => failures.tooManyKeys], keys: turn.shorterKeys }
        : { isSolved: true };
    },
    solve: async () => [placement],
  };
}

/** Favours the placements that were misfingered, in the latest games and in the drill itself. */
export async function finesseCourse(services: Services): Promise<Course> {
  const { stores, chance } = services;
  const inGames: Record<string, number> = {};
  for (const { misfingered } of await latestFacts(services))
    for (const [name, count] of Object.entries(misfingered)) inGames[name] = (inGames[name] ?? 0) + count;
  const drilled = (name: string): number => entryIn(stores.training.peek(), 'fingerings', name)?.misses ?? 0;
  const missesOf = (name: string): number => Math.max(0, (inGames[name] ?? 0) + drilled(name));
  return {
    title: () => t().train.finesse.name,
    length: ROUND,
    isEndless: true,
    flows: true,
    part: 'puzzles',
    exercise(): Exercise {
      const names = [...Object.keys(inGames), ...Object.keys(stores.training.peek().fingerings)];
      const fingering = pickFingering(Object.fromEntries(names.map((name) => [name, missesOf(name)])), chance());
      const { name } = fingering;
      return {
        ...fingeringExercise(fingering),
        record(result, isFirst): void {
          const change = result === 'solved' ? -Math.ceil(missesOf(name) / 2) : 2;
          if (isFirst && change !== 0)
            stores.changeTraining((training) =>
              withEntry(training, 'fingerings', name, { misses: drilled(name) + change }),
            );
        },
      };
    },
  };
}
